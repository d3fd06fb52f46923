#pragma once

#include "model/formats/picture/grey_picture.hpp"

class wxImage;

namespace smartmaze {

/// The image as it looks on white paper, without its colour.
GreyPicture to_grey(const wxImage& image);

}  // namespace smartmaze
