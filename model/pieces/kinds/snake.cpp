#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A snake catches a walker who steps on it. It is heard from the next cell, and never seen.
const PieceRule snake_rule{.on_enter = [](const Maze&, Piece, Turn& turn) -> std::optional<Link> {
    turn.result = Turn::Result::caught;
    return std::nullopt;
}};

}  // namespace smartmaze
