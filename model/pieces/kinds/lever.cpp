#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A lever swaps the gates with its mark, each time that a walker steps on it.
const PieceRule lever_rule{
    .in_play =
        [](const Maze&, const PuzzleState& state, Piece lever) {
            lever.is_on = (state.levers & PuzzleState::bit_of(lever.mark)) != 0;
            return std::optional{lever};
        },
    .on_enter = [](const Maze&, Piece lever, Turn& turn) -> std::optional<Link> {
        turn.state.levers ^= PuzzleState::bit_of(lever.mark);
        return std::nullopt;
    }};

}  // namespace smartmaze
