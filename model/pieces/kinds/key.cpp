#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A key is picked up, and kept.
const PieceRule key_rule{.in_play =
                             [](const Maze&, const PuzzleState& state, Piece key) {
                                 return state.has_key(key.mark) ? std::nullopt : std::optional{key};
                             },
                         .on_enter = [](const Maze&, Piece key, Turn& turn) -> std::optional<Link> {
                             turn.state.keys |= PuzzleState::bit_of(key.mark);
                             return std::nullopt;
                         }};

}  // namespace smartmaze
