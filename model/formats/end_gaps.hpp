#pragma once

#include "model/maze.hpp"

namespace smartmaze {

/// Where the border is opened for the start or a goal, with free space outside it for an arrow. It
/// is the highest such side for the start and the lowest for a goal. An end inside the maze has
/// none.
std::optional<Side> gap_for_end(const Maze& maze, Cell end);

}  // namespace smartmaze
