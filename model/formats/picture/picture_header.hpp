#pragma once

#include <bit>
#include <optional>
#include <string_view>

#include "model/error.hpp"
#include "model/limits.hpp"

/// What the first bytes of a picture's file tell, before any of it is decoded.
namespace smartmaze {

/// An unsigned number of up to four bytes. Those past the end count as 0.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size,
                        std::endian order = std::endian::big);

enum class PictureKind { png, jpeg, bmp, gif, webp, tiff, svg };

std::optional<PictureKind> picture_kind(std::string_view bytes);

/// A GIF with only its first frame, since the rest could be of any size. Nothing if that is cut
/// short.
std::optional<std::string> first_frame_of_gif(std::string_view bytes);

/// Refuses a size that is empty or past the limit.
std::optional<Error> check_picture_size(std::int64_t width, std::int64_t height,
                                        std::int64_t most_pixels = limits::picture_pixels);

/// Refuses a PNG, JPEG, BMP or GIF that is past the limit, or that ends before its pixels do. The
/// libraries for the other kinds tell their sizes themselves.
std::optional<Error> check_picture_header(std::string_view bytes, PictureKind kind,
                                          std::int64_t most_pixels = limits::picture_pixels);

}  // namespace smartmaze
