#pragma once

#include "model/solve/route.hpp"

namespace smartmaze {

/// What hangs off a route that is the only way through.
struct RouteBranches {
    struct Branch {
        Cell place;  ///< Of its fork in the route, from 0.
        Cell first;
        Cell cells;
    };

    std::vector<Branch> branches;  ///< Without those beyond the goal.
    std::size_t cells = 0;         ///< All that can be reached, with the route's own.
    std::size_t dead_ends = 0;     ///< Among those.
};

/// None if the route is empty, or a branch turns out to be another way through.
std::optional<RouteBranches> branches_of(const Maze& maze, const Route& route, Progress& progress);

}  // namespace smartmaze
