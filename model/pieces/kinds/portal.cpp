#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A portal takes a walker who steps into it to the other one with its mark.
const PieceRule portal_rule{
    .on_enter = [](const Maze& maze, Piece, Turn& turn) -> std::optional<Link> {
        if (const auto twin = maze.twin_of(turn.cell())) turn.move_to(*twin);
        return std::nullopt;
    }};

}  // namespace smartmaze
