#include "model/edit/pen_tools.hpp"

#include "model/limits.hpp"

namespace smartmaze {
namespace {

Result<Changes> cut_out(const Maze& maze, Cell cell) {
    if (cell == maze.start || maze.is_goal(cell)) return Error{ErrorCode::end_cut_out};
    if (maze.cut.contains(cell)) return Changes{};

    Changes changes{SetCut{cell, true}};
    for (const Link link : maze.grid.links(cell))
        changes.emplace_back(SetEdge{link.edge, false, false});
    return changes;
}

void put_back(const Maze& maze, Cell cell, Changes& changes) {
    if (maze.cut.contains(cell)) changes.emplace_back(SetCut{cell, false});
}

void draw_edge(const Maze& maze, Link link, bool open, Changes& changes) {
    if (maze.drawn.contains(link.edge) && maze.is_open(link) == open) return;
    changes.emplace_back(SetEdge{link.edge, open, true});
}

Result<Changes> set_ends(const Maze& maze, Cell start, std::vector<Cell> goals) {
    if (goals.empty()) return Error{ErrorCode::last_goal};
    if (goals.size() > limits::goals) return error_with(ErrorCode::too_many_goals, limits::goals);
    if (std::ranges::count(goals, start) > 0) return Error{ErrorCode::start_on_goal};
    if (start == maze.start && goals == maze.goals) return Changes{};
    return Changes{SetEnds{start, std::move(goals)}};
}

}  // namespace

Result<Changes> touch(const Maze& maze, Tool tool, Cell cell) {
    if (tool == Tool::cut) return cut_out(maze, cell);

    Changes changes;
    if (tool == Tool::erase) put_back(maze, cell, changes);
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
        put_back(maze, link.to, changes);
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
