#pragma once

#include <bit>
#include <optional>
#include <string_view>

#include "model/error.hpp"

/// What the first bytes of a picture's file tell, before any of it is decoded.
namespace smartmaze {

/// An unsigned number of up to four bytes. Those past the end count as 0.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size,
                        std::endian order = std::endian::big);

enum class PictureKind { png, jpeg, bmp };

std::optional<PictureKind> picture_kind(std::string_view bytes);

/// Refuses a picture that is past the limit, or that ends before its pixels do.
std::optional<Error> check_picture(std::string_view bytes, PictureKind kind);

}  // namespace smartmaze
