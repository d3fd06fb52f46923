#pragma once

#include <vector>

#include "model/maze.hpp"

namespace smartmaze {

/// Micromouse contests are run on squares of these sizes.
inline constexpr std::array contest_sides{16, 32};
bool has_contest_size(const Grid& grid);

/// What another program's file says or implies about the start and the goals.
struct EndHints {
    std::optional<Cell> start{};
    std::vector<Cell> goals{};
    std::vector<Cell> gaps{};     ///< The cell at each gap in the border, in reading order.
    bool may_be_contest = false;  ///< It came in a format that micromouse contests use.
};

struct Ends {
    Cell start;
    std::vector<Cell> goals;
    bool assumed;
};

/// Uses the marks if there are any, else the two gaps, else a contest's corner and centre, else the
/// first and last cells. The maze must have two cells that are not cut out.
Ends choose_ends(const Maze& maze, const EndHints& hints);

}  // namespace smartmaze
