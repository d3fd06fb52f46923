#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A number that tells one maze from another by its grid, walls and ends, on every platform.
std::uint64_t maze_hash(const Maze& maze, Progress& progress = Progress::none());

}  // namespace smartmaze
