#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

/// A gate begins open or shut, and levers and plates swap it. It never keeps a walker in.
const PieceRule gate_rule{
    .in_play =
        [](const Maze& maze, const PuzzleState& state, Piece gate) {
            const bool is_lever_down = (state.levers & PuzzleState::bit_of(gate.mark)) != 0;
            if (is_lever_down != is_plate_down(maze, state, gate.mark)) gate.is_on = !gate.is_on;
            return std::optional{gate};
        },
    .blocks = [](const Maze&, Piece gate, Cell, Link) { return !gate.is_on; }};

}  // namespace smartmaze
