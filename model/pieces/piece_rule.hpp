#pragma once

#include "model/pieces/puzzle.hpp"

namespace smartmaze {

/// What one kind of piece does. Each is in its own file in `kinds`, and leaves null what it does
/// not need.
struct PieceRule {
    /// The piece as it stands in play, or none if it has left its cell.
    std::optional<Piece> (*in_play)(const Maze&, const PuzzleState&, Piece) = nullptr;
    /// Whether the piece in play keeps out a walker who comes from `from` by a link.
    bool (*blocks)(const Maze&, Piece, Cell from, Link) = nullptr;
    /// The walker has come into its cell. It returns the exit to slide on by, if any.
    std::optional<Link> (*on_enter)(const Maze&, Piece, Turn&) = nullptr;
};

extern const PieceRule key_rule, door_rule, ice_rule, slope_rule, lever_rule, gate_rule,
    portal_rule, minotaur_rule, plate_rule, snake_rule;

/// The minotaur's answer to a walker's move.
void move_minotaur(const Maze& maze, Turn& turn);

/// Whether either walker stands on a plate with this mark.
bool is_plate_down(const Maze& maze, const PuzzleState& state, Mark mark);

}  // namespace smartmaze
