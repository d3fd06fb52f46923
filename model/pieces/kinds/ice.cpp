#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// Ice slides a walker straight on, until something is in the way or the ice ends.
const PieceRule ice_rule{.on_enter = [](const Maze& maze, Piece, Turn& turn) {
    const Direction way = turn.links.back().direction;
    return is_stairs(way) ? std::nullopt : maze.exits(turn.cell()).onward(way);
}};

}  // namespace smartmaze
