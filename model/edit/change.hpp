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

struct SetPiece {
    Cell cell;
    std::optional<Piece> piece;
};

/// The smallest edit of a maze.
using Change = std::variant<SetEdge, SetCut, SetEnds, SetPiece>;
using Changes = std::vector<Change>;

/// Every edit of a maze goes through here. It swaps the change's values with the maze's, so
/// applying the same change again undoes it.
void apply_and_invert(Maze& maze, Change& change);

}  // namespace smartmaze
