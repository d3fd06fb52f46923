#pragma once

#include <optional>
#include <string_view>

#include "model/error.hpp"

/// What the first bytes of a picture's file tell, before any of it is decoded.
namespace smartmaze {

enum class PictureKind { png, jpeg, bmp };

std::optional<PictureKind> picture_kind(std::string_view bytes);

/// Refuses a picture that is past the limit, or that ends before its pixels do.
std::optional<Error> check_picture(std::string_view bytes, PictureKind kind);

}  // namespace smartmaze
