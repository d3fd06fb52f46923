#pragma once

#include <vector>

#include "model/maze.hpp"

namespace smartmaze {

/// Micromouse contests are run on squares of these sizes.
inline constexpr std::array contest_sides{16, 32};
bool has_contest_size(const Grid& grid);

/// What an outside file tells of a maze's start and goals.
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

/// The marks; else the two gaps; else a contest's corner and centre; else the first cell and the
/// last. The maze has two cells or more that are not cut out.
Ends choose_ends(const Maze& maze, const EndHints& clues);

}  // namespace smartmaze
