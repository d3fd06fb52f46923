#include <algorithm>
#include "model/pieces/piece_rule.hpp"

namespace smartmaze {

bool is_plate_down(const Maze& maze, const PuzzleState& state, Mark mark) {
    return std::ranges::any_of(state.walkers, [&](Cell cell) {
        return maze.piece_at(cell) == Piece{PieceKind::plate, mark};
    });
}

/// A plate swaps the gates with its mark for as long as a walker stands on it.
const PieceRule plate_rule{.in_play = [](const Maze& maze, const PuzzleState& state, Piece plate) {
    plate.is_on = is_plate_down(maze, state, plate.mark);
    return std::optional{plate};
}};

}  // namespace smartmaze
