#pragma once

#include "view/painting/raster.hpp"
#include "view/picture_check.hpp"

namespace smartmaze {

/// Where a picture lies when it is fitted into a view of this size.
Area fitted_area(const DecodedPicture& picture, Position view);

/// The picture, with what was read drawn over it: walls, route, ends, crop and the chosen cell.
void paint_reading(Raster& raster, const PictureCheck& check, Area crop, Cell chosen);

}  // namespace smartmaze
