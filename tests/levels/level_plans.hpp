#pragma once

#include "model/maze.hpp"

namespace smartmaze::levels {

/// What the search for one level aims at.
struct LevelPlan {
    Grid grid;
    std::size_t moves;  ///< Of the shortest solution.
    std::size_t balls;
    std::size_t loops;  ///< The most.
    std::vector<Piece> pieces;
};

/// For each level in turn.
std::vector<LevelPlan> level_plans();

}  // namespace smartmaze::levels
