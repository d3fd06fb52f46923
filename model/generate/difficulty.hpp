#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

/// Adjusts a generated maze to a requested difficulty.
namespace smartmaze {

/// Moves a few walls, which keeps the algorithm's texture, until the maze is rated at this level.
/// The number of tries is limited, so a tiny or a huge maze may only come near.
void adjust_difficulty(Maze& maze, int level, Random& random, Progress& progress);

/// The edges that were drawn, and the walls beside the route or between two of its side branches.
/// Any other wall can be opened and the walker's effort stay as it is: once in a branch, it has to
/// go through all of it, loops or none.
BitSet walls_that_keep_effort(const Maze& maze, Progress& progress);

}  // namespace smartmaze
