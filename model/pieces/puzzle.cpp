#include "model/pieces/puzzle.hpp"

#include <algorithm>
#include "model/pieces/piece_rule.hpp"

namespace smartmaze {
namespace {

const PieceRule& rule_of(PieceKind kind) {
    // In the order of PieceKind.
    static constexpr std::array rules{&key_rule,   &door_rule, &ice_rule,    &slope_rule,
                                      &lever_rule, &gate_rule, &portal_rule, &minotaur_rule,
                                      &plate_rule, &snake_rule};
    static_assert(rules.size() == piece_names.size());
    return *rules.at(static_cast<std::size_t>(kind));
}

bool has_arrived(const Maze& maze, const Turn& turn) {
    const bool have_met = turn.state.walkers[0] == turn.state.walkers[1];
    return have_met || (maze.is_goal(turn.cell()) && !maze.is_for_two());
}

/// A ring of ice or of slopes would carry a walker round for ever.
bool has_taken(const Turn& turn, Link link) {
    return std::ranges::any_of(
        turn.links, [&](Link taken) { return taken.edge == link.edge && taken.to == link.to; });
}

}  // namespace

PuzzleState first_state(const Maze& maze, Cell goal) {
    PuzzleState state{{maze.start, goal}};
    for (const auto& [cell, piece] : maze.pieces) {
        if (piece.kind == PieceKind::minotaur) state.minotaur = cell;
    }
    return state;
}

Turn take_turn(const Maze& maze, const PuzzleState& state, End walker, Link exit) {
    Turn turn{state, walker};
    if (is_blocked(maze, state, turn.cell(), exit)) {
        turn.result = Turn::Result::blocked;
        turn.events.push_back({exit.to, piece_now(maze, state, exit.to).value()});
        return turn;
    }

    for (std::optional link = exit; link;) {
        turn.links.push_back(*link);
        turn.move_to(link->to);
        link.reset();

        const auto piece = piece_now(maze, turn.state, turn.cell());
        const bool have_met = turn.state.walkers[0] == turn.state.walkers[1];
        if (piece && !(have_met && maze.is_for_two())) {
            turn.events.push_back({turn.cell(), *piece});
            if (const auto on_enter = rule_of(piece->kind).on_enter)
                link = on_enter(maze, *piece, turn);
        }
        if (turn.result == Turn::Result::goes_on && has_arrived(maze, turn))
            turn.result = Turn::Result::arrived;
        if (turn.result != Turn::Result::goes_on) return turn;
        if (link && (is_blocked(maze, turn.state, turn.cell(), *link) || has_taken(turn, *link)))
            link.reset();
    }
    move_minotaur(maze, turn);
    return turn;
}

std::optional<Piece> piece_now(const Maze& maze, const PuzzleState& state, Cell cell) {
    if (cell == state.minotaur) return Piece{PieceKind::minotaur};
    const auto piece = maze.piece_at(cell);
    if (!piece) return std::nullopt;
    const auto in_play = rule_of(piece->kind).in_play;
    return in_play != nullptr ? in_play(maze, state, *piece) : piece;
}

bool is_blocked(const Maze& maze, const PuzzleState& state, Cell from, Link exit) {
    const auto piece = piece_now(maze, state, exit.to);
    if (!piece) return false;
    const auto blocks = rule_of(piece->kind).blocks;
    return blocks != nullptr && blocks(maze, *piece, from, exit);
}

}  // namespace smartmaze
