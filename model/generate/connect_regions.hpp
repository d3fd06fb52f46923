#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

namespace smartmaze {

/// Gives a maze, whose only passages are those that were drawn, a few stairs between its floors
/// and what an algorithm carved. It leaves out what would make a loop or undo the drawing, and
/// joins what is then apart, so that no algorithm need know of drawings or floors.
void connect_regions(Maze& maze, BitSet carved, Random& random, Progress& progress);

}  // namespace smartmaze
