#include "model/maze.hpp"
#include "model/limits.hpp"

#include <algorithm>

namespace smartmaze {

Maze::Maze(const Grid& shape)
    : grid{shape}, start{shape.default_ends().first}, goals{shape.default_ends().second} {}

bool Maze::is_goal(Cell cell) const {
    return std::ranges::find(goals, cell) != goals.end();
}

Links Maze::exits(Cell cell) const {
    Links open;
    for (const Link link : grid.links(cell)) {
        if (is_open(link)) open.push_back(link);
    }
    return open;
}

std::optional<Piece> Maze::piece_at(Cell cell) const {
    const auto found = pieces.find(cell);
    return found == pieces.end() ? std::nullopt : std::optional{found->second};
}

bool Maze::has(PieceKind kind) const {
    return std::ranges::any_of(pieces, [&](const auto& each) { return each.second.kind == kind; });
}

std::optional<Cell> Maze::twin_of(Cell portal) const {
    const Piece wanted = pieces.at(portal);
    for (const auto& [cell, piece] : pieces) {
        if (piece == wanted && cell != portal) return cell;
    }
    return std::nullopt;
}

std::optional<Error> Maze::check_piece(Cell cell, Piece piece) const {
    const auto others_alike = [&] {
        return std::ranges::count_if(pieces, [&](const auto& other) {
            return other.first != cell && other.second == piece;
        });
    };

    if (cell == start || is_goal(cell)) return Error{ErrorCode::piece_on_end};
    if (pieces.size() >= limits::pieces && !pieces.contains(cell))
        return error_with(ErrorCode::too_many_pieces, limits::pieces);
    if (piece.kind == PieceKind::portal && others_alike() >= 2)
        return Error{ErrorCode::third_portal};
    if (piece.kind == PieceKind::minotaur && others_alike() >= 1)
        return Error{ErrorCode::second_minotaur};
    if (piece.kind == PieceKind::slope &&
        (is_stairs(piece.downhill) || !grid.links(cell).towards(piece.downhill)))
        return Error{ErrorCode::slope_leads_nowhere};
    return std::nullopt;
}

Result<Cell> Maze::cell_at(Point point) const {
    const auto cell = grid.cell_at(point);
    if (!cell) return grid.outside_error(point);
    if (!cut.contains(*cell)) return *cell;

    return error_with(grid.traits().cut_out_error, point.x, point.y);
}

}  // namespace smartmaze
