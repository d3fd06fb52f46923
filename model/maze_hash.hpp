#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A hash of a maze's grid, walls, start and goals. It is the same on every platform.
std::uint64_t maze_hash(const Maze& maze, Progress& progress = Progress::none());

}  // namespace smartmaze
