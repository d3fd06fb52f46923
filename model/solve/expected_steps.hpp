#pragma once

#include "model/solve/goal_direction.hpp"
#include "model/solve/route_branches.hpp"

namespace smartmaze {

/// The mean steps from the start to a goal of a walker with no map. It takes an exit to a cell
/// where it has not been, with odds of 8 to 3 to 1 for one that leads nearer to a goal, aside or
/// away. Where there is none, it steps back the way it came.
///
/// The mean is exact if the route, which must be the maze's shortest, is the only way through and
/// so has `branches`. Otherwise it is that of a number of walks, and the same every time.
std::uint64_t expected_steps_of(const Maze& maze, const Route& route,
                                const std::optional<RouteBranches>& branches,
                                const GoalDirection& goal_direction, Progress& progress);

}  // namespace smartmaze
