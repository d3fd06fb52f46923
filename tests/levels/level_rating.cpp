#include "tests/levels/level_rating.hpp"

#include <cmath>
#include <set>
#include "model/adventure/world.hpp"
#include "model/disjoint_sets.hpp"
#include "model/solve/puzzle_solver.hpp"

namespace smartmaze::levels {
namespace {

constexpr double for_a_piece_that_matters = 14;

/// The maze without each piece, or group of pieces, that ought to change its solution.
std::vector<Maze> simpler_mazes(const Maze& maze) {
    using enum PieceKind;
    std::vector<Maze> mazes;
    for (const auto& [cell, piece] : maze.pieces) {
        if (piece.kind == key || piece.kind == lever || piece.kind == plate) continue;

        Maze simpler = maze;
        simpler.pieces.erase(cell);
        if (piece.kind == ice || piece.kind == portal)
            std::erase_if(simpler.pieces,
                          [alike = piece](const auto& other) { return other.second == alike; });
        if (std::ranges::count(mazes, simpler) == 0) mazes.push_back(std::move(simpler));
    }
    return mazes;
}

/// For the choices on the way, and in a maze for two for each walker who holds a plate down.
double rate_solution(const Maze& maze, std::span<const Turn> turns, bool is_first) {
    std::set<Cell> junctions;
    std::set<End> helpers;
    std::set<Cell> used;
    for (const Turn& turn : turns) {
        if (maze.is_junction(turn.cell())) junctions.insert(turn.cell());
        for (const PieceEvent& event : turn.events) {
            if (event.piece.kind == PieceKind::plate) helpers.insert(turn.walker);
            if (event.piece.kind != PieceKind::minotaur) used.insert(event.cell);
        }
    }

    double rating = static_cast<double>(junctions.size()) * (is_first ? 0 : 1.2) +
                    25.0 * static_cast<double>(helpers.size());
    for (const auto& [cell, piece] : maze.pieces) {
        if (used.contains(cell)) rating += piece.kind == PieceKind::ice ? 0.5 : 6;
        // A portal should lead somewhere far.
        if (piece.kind == PieceKind::portal)
            rating +=
                2 *
                std::min(4.0, length_of(maze.grid.displacement(cell, maze.twin_of(cell).value())));
        // A sheet of ice looks better than scattered cells.
        for (const Link exit : maze.exits(cell)) {
            if (piece.kind == PieceKind::ice && maze.piece_at(exit.to) == piece) rating += 0.25;
        }
    }
    return rating;
}

/// Dead ends of one cell are no choice, and a crowd of pieces is hard to tell apart by ear.
double clutter_in(const Maze& maze) {
    double clutter = 0;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        const Links exits = maze.exits(cell);
        const auto piece = maze.piece_at(cell);
        if (!piece && maze.is_dead_end(cell) && maze.is_junction(exits[0].to)) clutter += 0.7;
        if (exits.size() > 4) clutter += 2;
        for (const Link exit : exits) {
            const auto next = maze.piece_at(exit.to);
            if (piece && next && piece->kind != PieceKind::ice && next->kind != PieceKind::ice)
                clutter += 1.5;
        }
    }
    return clutter;
}

}  // namespace

bool suits(const Maze& maze, Cell cell, Piece piece) {
    const Links exits = maze.exits(cell);
    if (cell == maze.start || maze.is_goal(cell) ||
        std::ranges::any_of(exits, is_stairs, &Link::direction))
        return false;

    switch (piece.kind) {
    case PieceKind::key:
    case PieceKind::lever:
    case PieceKind::portal:
    case PieceKind::plate: return exits.size() == 1;
    case PieceKind::door:
    case PieceKind::gate: return exits.size() == 2;
    case PieceKind::slope: return exits.size() == 2 && exits.towards(piece.downhill);
    default: return true;
    }
}

bool is_well_formed(const Maze& maze, const LevelPlan& plan) {
    const Cell count = maze.grid.cell_count();
    DisjointSets regions{count, Progress::none()};
    std::size_t joins = 0;
    std::size_t stairs = 0;
    for (Cell cell = 0; cell < count; ++cell) {
        for (const Link exit : maze.exits(cell)) {
            if (regions.join(cell, exit.to)) ++joins;
            if (exit.direction == Direction::stairs_up) ++stairs;
        }
    }
    if (maze.passages.size() - joins > plan.loops || stairs > 2 || maze.is_goal(maze.start))
        return false;

    for (const auto& [cell, piece] : maze.pieces) {
        if (!suits(maze, cell, piece)) return false;
        if (piece.kind == PieceKind::portal && regions.join(cell, maze.twin_of(cell).value()))
            ++joins;
    }
    return joins + 1 == count;
}

double rate_level(const Maze& maze, const LevelPlan& plan, int level, double to_beat) {
    const PuzzleSolver solver{maze};
    const std::vector<Turn> turns = solver.solution(maze);
    if (turns.empty()) return -1000;

    // A first level cannot be lost, and no level should be lost from most places.
    const bool is_first = place_in_world(level) == 1;
    const double lost =
        static_cast<double>(solver.lost_states()) / static_cast<double>(solver.states());
    const double for_traps =
        is_first ? (lost > 0 ? 15 + 30 * lost : 0) : 60 * std::max(0.0, lost - 0.25);
    const double off_target =
        std::abs(static_cast<double>(turns.size()) - static_cast<double>(plan.moves));
    const double apart = length_of(maze.grid.displacement(maze.start, maze.goals.front()));

    const std::vector<Maze> simpler = simpler_mazes(maze);
    double rating = rate_solution(maze, turns, is_first) - 3 * off_target - for_traps -
                    clutter_in(maze) + 0.6 * apart +
                    for_a_piece_that_matters * static_cast<double>(simpler.size());
    for (const Maze& other : simpler) {
        if (rating < to_beat) break;
        const auto moves = PuzzleSolver{other}.fewest_moves();
        const bool is_minotaurs = maze.has(PieceKind::minotaur) && !other.has(PieceKind::minotaur);
        const bool is_portals = other.pieces.size() + 2 == maze.pieces.size();
        if (moves == turns.size() || (is_portals && moves))
            rating -= for_a_piece_that_matters * (is_minotaurs ? 3 : 1);

        // Much of the way should go on outwitting him.
        if (is_minotaurs && moves)
            rating -= 2 * std::max(0.0, static_cast<double>(*moves) -
                                            0.62 * static_cast<double>(turns.size()));
    }
    return rating;
}

}  // namespace smartmaze::levels
