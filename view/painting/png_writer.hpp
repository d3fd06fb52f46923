#pragma once

#include <string>
#include "model/progress.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

std::string encode_png(const Raster& raster, Progress& progress);

/// From the same drawing on two backgrounds. How far they differ tells how transparent a pixel is.
std::string encode_transparent_png(const Raster& on_black, const Raster& on_white,
                                   Progress& progress);

}  // namespace smartmaze
