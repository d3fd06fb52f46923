#pragma once

#include <variant>
#include <vector>

#include "model/maze.hpp"

namespace smartmaze {

struct SetEdge {
    Edge edge;
    bool open;
    bool drawn;
};

struct SetCut {
    Cell cell;
    bool cut;
};

struct SetEnds {
    Cell start;
    std::vector<Cell> goals;
};

/// The smallest edit of a maze.
using Change = std::variant<SetEdge, SetCut, SetEnds>;
using Changes = std::vector<Change>;

/// The one gate for edits. It trades what the change holds for what the maze held, so the change
/// is left as its own undo.
void apply_and_invert(Maze& maze, Change& change);

}  // namespace smartmaze
