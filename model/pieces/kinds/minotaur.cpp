#include "model/pieces/piece_rule.hpp"

namespace smartmaze {
namespace {

/// He is too large for doors and gates, open or not. No other piece acts on him.
bool has_room_for_minotaur(const Maze& maze, Cell cell) {
    const auto piece = maze.piece_at(cell);
    return !piece || (piece->kind != PieceKind::door && piece->kind != PieceKind::gate);
}

/// Across towards the walker if he can, which in a circle is round the ring. Otherwise up or down
/// towards it, which in a circle is outward or inward. Otherwise he stays.
Cell minotaur_step(const Maze& maze, Cell from, Cell walker) {
    const Links exits = maze.exits(from);
    for (const CellOffset leg : maze.grid.legs(from, walker)) {
        for (const Link way : exits.by_arrow(arrow_of(leg.direction).value())) {
            if (has_room_for_minotaur(maze, way.to)) return way.to;
        }
    }
    return from;
}

}  // namespace

/// He takes two steps for each move of a walker on his floor, and never takes the stairs.
void move_minotaur(const Maze& maze, Turn& turn) {
    Cell& cell = turn.state.minotaur;
    if (cell == PuzzleState::nowhere || maze.grid.floor_of(cell) != maze.grid.floor_of(turn.cell()))
        return;

    const Cell before = cell;
    for (int step = 0; step < 2 && cell != turn.cell(); ++step)
        cell = minotaur_step(maze, cell, turn.cell());
    if (cell == turn.state.walkers[0] || (cell == turn.state.walkers[1] && maze.is_for_two()))
        turn.result = Turn::Result::caught;
    if (cell != before || turn.result == Turn::Result::caught)
        turn.events.push_back({cell, {PieceKind::minotaur}});
}

/// His piece says where he begins. From then on PuzzleState has his cell.
const PieceRule minotaur_rule{
    .in_play = [](const Maze&, const PuzzleState&, Piece) { return std::optional<Piece>{}; },
    .on_enter = [](const Maze&, Piece, Turn& turn) -> std::optional<Link> {
        turn.result = Turn::Result::caught;
        return std::nullopt;
    }};

}  // namespace smartmaze
