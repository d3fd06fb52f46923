#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

namespace smartmaze {

/// Adds the carved passages, and stairs between floors, to a maze that has only its drawn passages.
/// It skips any that would make a loop or undo the drawing, and then joins the regions that are
/// still apart. So no algorithm needs to know about drawings or floors.
void connect_regions(Maze& maze, BitSet carved, Random& random, Progress& progress);

}  // namespace smartmaze
