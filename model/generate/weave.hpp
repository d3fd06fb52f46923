#pragma once

#include "model/maze.hpp"
#include "model/random.hpp"

namespace smartmaze {

/// Only one floor of squares can be woven, up to limits::stored_cells.
bool can_weave(const Grid& grid);

/// A plain grid of another size, with those of a grid's crossings that it has room for.
Grid with_crossings_of(const Grid& woven, const Grid& plain);

/// Tries this percentage of a plain maze's cells as crossings, in a random order. Their bridges and
/// tunnels are open and drawn. None is on an end, a piece or a drawing, and none makes a loop.
Maze with_crossings(const Maze& maze, int percent, Random& random, Progress& progress);

}  // namespace smartmaze
