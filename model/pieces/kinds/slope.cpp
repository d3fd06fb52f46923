#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A slope carries a walker down, and cannot be climbed from its foot.
const PieceRule slope_rule{
    .blocks =
        [](const Maze& maze, Piece slope, Cell from, Link link) {
            return maze.grid.links(link.to).towards(slope.downhill).value().to == from;
        },
    .on_enter = [](const Maze& maze, Piece slope,
                   Turn& turn) { return maze.exits(turn.cell()).towards(slope.downhill); }};

}  // namespace smartmaze
