#pragma once

#include <cstdint>
#include <vector>

#include "model/document.hpp"
#include "model/edit/history.hpp"

namespace smartmaze {

/// What the keys move. The maze is being drawn when it is the pen, and played otherwise.
enum class Mover { start, goal, pen };

/// The open document, and the earlier ones that Undo brings back.
struct DocumentState {
    Document open;
    History history{};
    std::uint64_t revision = 0;  ///< Counts the changes of the maze.
    Mover mover = Mover::start;
    std::vector<Edge> build_order{};  ///< The passages of a maze just made, to be animated.
};

}  // namespace smartmaze
