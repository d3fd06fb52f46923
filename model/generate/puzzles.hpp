#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

namespace smartmaze {

/// Adds pieces to a maze that has none, as far as it has room: up to four doors or gates along the
/// route, each with its key or lever somewhere before it, a pair of portals, ice and a slope. The
/// maze stays solvable by the way that they are placed, so no size needs the solver.
void add_puzzles(Maze& maze, Random& random, Progress& progress);

}  // namespace smartmaze
