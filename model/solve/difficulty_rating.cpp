#include "model/solve/difficulty_rating.hpp"

namespace smartmaze {
namespace {

// The levels are evenly spaced over the range that every algorithm can be adjusted to.
constexpr int middle_of_first = 140;
constexpr int level_width = 150;

}  // namespace

DifficultyScale::DifficultyScale(const Maze& maze, const GoalDirection& goal_direction)
    : least_{goal_direction.direct_moves()}, most_{std::uint64_t{2} * (maze.grid.cell_count() -
                                                                       maze.cut.size() - 1) -
                                                   least_} {}

int DifficultyScale::mark_of(std::uint64_t effort) const {
    return most_ > least_ ? static_cast<int>((effort - least_) * 1000 / (most_ - least_)) : 0;
}

int DifficultyScale::level_of(int mark) {
    return std::clamp((mark - middle_of_first + level_width / 2) / level_width + 1, 1,
                      hardest_level);
}

int DifficultyScale::middle_of(int level) {
    return middle_of_first + (level - 1) * level_width;
}

std::optional<Rating> rate(const Maze& maze, Progress& progress) {
    const Route route = solve(maze, progress);
    return rate(maze, route, branches_of(maze, route, progress), progress);
}

std::optional<Rating> rate(const Maze& maze, const Route& route,
                           const std::optional<RouteBranches>& branches, Progress& progress) {
    if (route.empty()) return std::nullopt;

    const GoalDirection goal_direction{maze, progress};
    const std::uint64_t effort = expected_steps_of(maze, route, branches, goal_direction, progress);
    return Rating{effort,
                  DifficultyScale::level_of(DifficultyScale{maze, goal_direction}.mark_of(effort))};
}

}  // namespace smartmaze
