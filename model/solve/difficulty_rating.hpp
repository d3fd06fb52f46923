#pragma once

#include "model/solve/expected_steps.hpp"

namespace smartmaze {

constexpr int hardest_level = 5;

/// Maps an effort to a scale of 0 to 1000 for a maze's size, shape and ends: from walking straight
/// to the goal, to trying every other cell first.
class DifficultyScale {
public:
    DifficultyScale(const Maze& maze, const GoalDirection& goal_direction);

    int mark_of(std::uint64_t effort) const;

    static int level_of(int mark);
    static int middle_of(int level);

private:
    std::uint64_t least_;
    std::uint64_t most_;
};

struct Rating {
    std::uint64_t effort;  ///< See effort_of().
    int level;             ///< From 1 to 5, for a maze of this size and shape.
};

/// None for a maze that cannot be solved.
std::optional<Rating> rate(const Maze& maze, Progress& progress = Progress::none());
/// The same where its shortest route and its branches are known already.
std::optional<Rating> rate(const Maze& maze, const Route& route,
                           const std::optional<RouteBranches>& branches, Progress& progress);

}  // namespace smartmaze
