#pragma once

#include <string>

#include "model/error.hpp"
#include "model/formats/picture/decoded_picture.hpp"
#include "model/progress.hpp"

/// Files of pictures. They need no display, and any thread may read them.
namespace smartmaze {

inline std::vector<std::string_view> picture_extensions() {
    return {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tif", ".tiff", ".svg"};
}

/// Refuses a picture past the limit before decoding any of it.
Result<PagePicture> decode_picture(std::string_view bytes, Progress& progress = Progress::none());

/// In colour, and no larger than a screen can use. What is transparent becomes white.
Result<DecodedPicture> decode_photo(std::string_view bytes, Progress& progress = Progress::none());

PagePicture to_page_picture(DecodedPicture picture, Progress& progress = Progress::none());

std::string encode_jpeg(DecodedPicture picture);

}  // namespace smartmaze
