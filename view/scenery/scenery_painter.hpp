#pragma once

#include "model/adventure/world.hpp"
#include "model/maze.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// Paints every pixel: the floor and the walls of a maze from above, and the land around it. A
/// part comes out the same as that part of the whole.
void paint_scenery(Raster& raster, const Maze& maze, World world, Placement placement);

}  // namespace smartmaze
