#pragma once

#include <vector>

#include "model/play/run.hpp"

namespace smartmaze {

/// Something that is heard along the corridors.
struct Heard {
    enum class Source { goal, ball, pursuer, key };

    Source source;
    Direction way;    ///< The exit that its sound comes in by.
    double nearness;  ///< 1 in the next cell, and towards 0 at the end of its range.
};

/// The destination, the two nearest balls, the nearest key and the pursuer or the minotaur, as far
/// as a walker can hear them from a cell. A junction on the way muffles a goal or a ball, so that
/// no more than the last two choices of the solution can be heard.
std::vector<Heard> heard_from(const Maze& maze, const Run& run, End walker, Cell cell);

/// How much room there is around a cell for an echo.
struct Space {
    std::size_t corridor = 0;  ///< The cells in the longest straight line from it.
    std::size_t room = 0;      ///< How many loops there are close by. A corridor has none.

    friend bool operator==(Space, Space) = default;
};

Space space_around(const Maze& maze, Cell cell);

}  // namespace smartmaze
