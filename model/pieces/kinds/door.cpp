#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A door lets through those who have the key with its mark.
const PieceRule door_rule{
    .in_play =
        [](const Maze&, const PuzzleState& state, Piece door) {
            door.is_on = state.has_key(door.mark);
            return std::optional{door};
        },
    .blocks = [](const Maze&, Piece door, Cell, Link) { return !door.is_on; }};

}  // namespace smartmaze
