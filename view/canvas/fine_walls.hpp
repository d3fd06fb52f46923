#pragma once

#include "model/maze.hpp"
#include "model/settings/look.hpp"
#include "view/scene/raster.hpp"

namespace smartmaze {

/// Paints the walls of plain squares that are only a few whole pixels wide. There are tens of
/// thousands in view then, and no round corner would show, so it sets their pixels directly.
/// False, with nothing painted, for any other maze or scale.
bool paint_fine_walls(Raster& raster, const Maze& maze, const Look& look, Placement placement);

}  // namespace smartmaze
