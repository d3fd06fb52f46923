#pragma once

#include <string>

#include "model/error.hpp"
#include "model/formats/picture/grey_picture.hpp"
#include "model/progress.hpp"
#include "model/state/preferences.hpp"

/// PNG, JPEG and BMP files. They need no display, and any thread may read them.
namespace smartmaze {

inline std::vector<std::string_view> picture_extensions() {
    return {".png", ".jpg", ".jpeg", ".bmp"};
}

/// Refuses a picture past the limit before decoding any of it.
Result<GreyPicture> decode_picture(std::string_view bytes, Progress& progress = Progress::none());

/// In colour, and no larger than a screen can use. What is transparent becomes white.
Result<DecodedPicture> read_photo_file(const std::string& path,
                                       Progress& progress = Progress::none());

}  // namespace smartmaze
