#include "view/canvas/shown_pieces.hpp"

#include <algorithm>

namespace smartmaze {

namespace {

/// Two steps may go round a corner.
Position on_the_way(const Maze& maze, Cell from, Cell to, double share) {
    const Position start = maze.grid.centre(from);
    const Position end = maze.grid.centre(to);
    if (maze.exits(from).to(to)) return start + (end - start) * share;

    for (const Link first : maze.exits(from)) {
        if (!maze.exits(first.to).to(to)) continue;
        const Position middle = maze.grid.centre(first.to);
        return middle + ((share < 0.5 ? start : end) - middle) * std::abs(2 * share - 1);
    }
    return end;
}

}  // namespace

std::vector<ShownPiece> shown_pieces(const GameState& state, const Pose& pose) {
    const Maze& maze = state.maze();
    const Cell minotaur = state.drawing() ? PuzzleState::nowhere : state.run().puzzle().minotaur;
    std::vector<ShownPiece> shown;
    for (const auto& [cell, stored] : maze.pieces) {
        const auto piece = state.visible_piece(cell);
        if (!piece || cell == minotaur) continue;

        PieceFigure figure = PieceFigure::of(maze.grid, cell, *piece);
        const auto before = pose.pieces ? piece_now(maze, pose.pieces->before, cell) : std::nullopt;
        if (before && before->kind == piece->kind && before->is_on != piece->is_on)
            figure.on_share = piece->is_on ? pose.pieces->share : 1 - pose.pieces->share;
        shown.push_back({cell, maze.grid.centre(cell), figure});
    }
    if (minotaur != PuzzleState::nowhere && state.visible_piece(minotaur)) {
        const Position position = pose.pieces ? on_the_way(maze, pose.pieces->before.minotaur,
                                                           minotaur, pose.pieces->share)
                                              : maze.grid.centre(minotaur);
        shown.push_back(
            {minotaur, position, PieceFigure::of(maze.grid, minotaur, {PieceKind::minotaur})});
    }
    return shown;
}

}  // namespace smartmaze
