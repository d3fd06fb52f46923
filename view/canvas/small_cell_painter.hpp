#pragma once

#include "model/maze.hpp"
#include "model/settings/appearance.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// Paints the walls of plain squares that are only a few whole pixels wide. There are tens of
/// thousands in view then, and no round corner would show, so it sets their pixels directly.
/// False, with nothing painted, for any other maze or scale.
bool paint_small_cells(Raster& raster, const Maze& maze, const Appearance& appearance,
                       Placement placement);

}  // namespace smartmaze
