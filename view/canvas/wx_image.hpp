#pragma once

#include <wx/image.h>
#include "view/painting/raster.hpp"

namespace smartmaze {

/// It shares the pixels, so it must not outlive the raster.
wxImage as_image(Raster& raster);

/// The image as it looks on white paper.
DecodedPicture picture_of(wxImage image);

}  // namespace smartmaze
