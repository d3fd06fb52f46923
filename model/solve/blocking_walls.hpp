#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// The drawn walls, or the gap in the outline, that would part the start from every goal however
/// the rest were filled in.
struct BlockingWalls {
    BitSet edges;
    Cell cell = 0;     ///< The cell beside these walls that is nearest to the goal.
    Direction side{};  ///< The side of that cell which it is on.
};

std::optional<BlockingWalls> find_blocking_walls(const Maze& maze,
                                                 Progress& progress = Progress::none());

}  // namespace smartmaze
