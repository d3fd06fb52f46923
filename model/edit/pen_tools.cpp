#include "model/edit/pen_tools.hpp"

#include "model/limits.hpp"

namespace smartmaze {
namespace {

/// In a traced maze an edge counts as drawn just while it differs from the picture, which shows
/// all the others.
SetEdge edge_change(const Maze& maze, Link link, bool open, bool is_drawn) {
    if (maze.grid.is_traced())
        is_drawn = maze.drawn.contains(link.edge) != (maze.is_open(link) != open);
    return {link.edge, open, is_drawn};
}

Result<Changes> cut_out(const Maze& maze, Cell cell) {
    if (cell == maze.start || maze.is_goal(cell)) return Error{ErrorCode::end_cut_out};
    if (maze.cut.contains(cell)) return Changes{};

    Changes changes{SetCut{cell, true}};
    if (maze.pieces.contains(cell)) changes.emplace_back(SetPiece{cell, std::nullopt});
    for (const Link link : maze.grid.links(cell))
        changes.emplace_back(edge_change(maze, link, false, false));
    return changes;
}

void put_back(const Maze& maze, Cell cell, Changes& changes) {
    if (maze.cut.contains(cell)) changes.emplace_back(SetCut{cell, false});
}

void erase_cell(const Maze& maze, Cell cell, Changes& changes) {
    put_back(maze, cell, changes);
    if (maze.pieces.contains(cell)) changes.emplace_back(SetPiece{cell, std::nullopt});
}

/// The forms that a piece can take in a cell, in the order in which placing it goes through them.
std::vector<Piece> forms_of(const Maze& maze, Cell cell, Piece piece) {
    std::vector forms{piece};
    if (piece.kind == PieceKind::gate) forms.emplace_back(piece).is_on = true;
    if (piece.kind != PieceKind::slope) return forms;

    forms.clear();
    for (const Link exit : maze.exits(cell)) {
        if (!is_stairs(exit.direction)) forms.emplace_back(piece).downhill = exit.direction;
    }
    return forms;
}

void draw_edge(const Maze& maze, Link link, bool open, Changes& changes) {
    if (maze.drawn.contains(link.edge) && maze.is_open(link) == open) return;
    changes.emplace_back(edge_change(maze, link, open, true));
}

Result<Changes> set_ends(const Maze& maze, Cell start, std::vector<Cell> goals) {
    if (goals.empty()) return Error{ErrorCode::last_goal};
    if (goals.size() > limits::goals) return error_with(ErrorCode::too_many_goals, limits::goals);
    if (std::ranges::count(goals, start) > 0) return Error{ErrorCode::start_on_goal};
    const auto has_piece = [&](Cell cell) { return maze.pieces.contains(cell); };
    if (has_piece(start) || std::ranges::any_of(goals, has_piece))
        return Error{ErrorCode::piece_on_end};
    if (start == maze.start && goals == maze.goals) return Changes{};
    return Changes{SetEnds{start, std::move(goals)}};
}

}  // namespace

Result<Changes> touch(const Maze& maze, Tool tool, Cell cell) {
    if (tool == Tool::cut) return cut_out(maze, cell);

    Changes changes;
    if (tool == Tool::erase) erase_cell(maze, cell, changes);
    return changes;
}

Result<Changes> cross(const Maze& maze, Tool tool, Cell from, Link link) {
    Changes changes;
    switch (tool) {
    case Tool::carve:
        put_back(maze, from, changes);
        put_back(maze, link.to, changes);
        draw_edge(maze, link, true, changes);
        break;
    case Tool::wall:
        if (maze.cut.contains(from) || maze.cut.contains(link.to)) break;
        draw_edge(maze, link, false, changes);
        break;
    case Tool::erase:
        erase_cell(maze, link.to, changes);
        if (!maze.drawn.contains(link.edge)) break;
        changes.emplace_back(SetEdge{link.edge, !maze.is_open(link), false});
        break;
    case Tool::cut: return cut_out(maze, link.to);
    }
    return changes;
}

Result<Changes> flip_wall(const Maze& maze, Cell from, Link link) {
    return cross(maze, maze.is_open(link) ? Tool::wall : Tool::carve, from, link);
}

Result<Changes> place_piece(const Maze& maze, Cell cell, PieceKind kind, Mark mark) {
    if (const auto inside = maze.cell_at(maze.grid.point(cell)); !inside) return inside.error();
    const std::vector forms = forms_of(maze, cell, {kind, has_mark(kind) ? mark : Mark{}});
    if (forms.empty()) return Error{ErrorCode::slope_leads_nowhere};

    const auto present = std::ranges::find(forms, maze.piece_at(cell));
    const auto next = present == forms.end() ? forms.begin() : present + 1;
    if (next == forms.end()) return Changes{SetPiece{cell, std::nullopt}};
    if (auto error = maze.check_piece(cell, *next)) return *std::move(error);
    return Changes{SetPiece{cell, *next}};
}

Result<Changes> move_start(const Maze& maze, Point to) {
    const auto cell = maze.cell_at(to);
    if (!cell) return cell.error();
    return set_ends(maze, *cell, maze.goals);
}

Result<Changes> move_goal(const Maze& maze, Point to) {
    const auto cell = maze.cell_at(to);
    if (!cell) return cell.error();

    std::vector<Cell> goals{*cell};
    for (std::size_t i = 1; i < maze.goals.size(); ++i) {
        if (maze.goals[i] != *cell) goals.push_back(maze.goals[i]);
    }
    return set_ends(maze, maze.start, std::move(goals));
}

Result<Changes> toggle_goal(const Maze& maze, Point at) {
    const auto cell = maze.cell_at(at);
    if (!cell) return cell.error();

    std::vector<Cell> goals = maze.goals;
    if (std::erase(goals, *cell) == 0) goals.push_back(*cell);
    return set_ends(maze, maze.start, std::move(goals));
}

}  // namespace smartmaze
