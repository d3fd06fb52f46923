#include "model/edit/whole_maze_edits.hpp"

#include "model/disjoint_sets.hpp"

namespace smartmaze {
namespace {

/// The first cell, counting up or down from one, that is in the maze and is not one of its ends.
std::optional<Cell> spare_cell(const Maze& maze, Cell from, bool upward,
                               std::optional<Cell> start) {
    const Cell count = maze.grid.cell_count();
    for (Cell i = 0; i < count; ++i) {
        const Cell cell = (upward ? from + i : from + count - i) % count;
        if (!maze.cut.contains(cell) && cell != start && !maze.is_goal(cell)) return cell;
    }
    return std::nullopt;
}

/// Sets any missing start or goal, as near as possible to the default one.
Result<Maze> with_ends(Maze maze, std::optional<Cell> start) {
    const Maze usual{maze.grid};
    const bool starts_high = usual.start > usual.goals.front() % maze.grid.cells_per_floor();
    if (!start) start = spare_cell(maze, usual.start, !starts_high, start);
    if (maze.goals.empty()) {
        const auto goal = spare_cell(maze, usual.goals.front(), starts_high, start);
        if (goal) maze.goals = {*goal};
    }
    if (!start || maze.goals.empty()) return Error{ErrorCode::empty_outline};
    maze.start = *start;
    return maze;
}

/// Every island spreads over the cut cells at the same pace. Where two meet, the ways by which
/// they came become a bridge. Each floor gets its own.
void bridge_islands(Maze& maze, Progress& progress) {
    constexpr Cell unreached = ~Cell{};
    const Cell count = maze.grid.cell_count();
    DisjointSets islands{count, progress};
    std::vector<Cell> came_from(count, unreached);
    std::vector<Cell> queue;
    for (Cell cell = 0; cell < count; ++cell) {
        progress.advance();
        if (maze.cut.contains(cell)) continue;
        came_from[cell] = cell;
        queue.push_back(cell);
        for (const Link link : maze.grid.links(cell)) {
            if (!is_stairs(link.direction) && !maze.cut.contains(link.to))
                islands.join(cell, link.to);
        }
    }

    const auto build_back_from = [&](Cell cell) {
        for (; maze.cut.contains(cell); cell = came_from[cell]) maze.cut.erase(cell);
    };
    for (std::size_t next = 0; next < queue.size(); ++next) {
        progress.advance();
        const Cell cell = queue[next];
        for (const Link link : maze.grid.links(cell)) {
            if (is_stairs(link.direction) || !islands.join(cell, link.to)) continue;
            if (came_from[link.to] == unreached) {
                came_from[link.to] = cell;
                queue.push_back(link.to);
            } else {
                build_back_from(cell);
                build_back_from(link.to);
            }
        }
    }
}

}  // namespace

Maze blank_sheet(Maze maze, bool open, Progress& progress) {
    if (maze.grid.is_woven()) maze = *resized(maze, maze.grid.plain(), progress);
    maze.passages = maze.drawn = {};
    maze.pieces.clear();
    progress.begin(maze.grid.cell_count());
    for (Cell cell = 0; open && cell < maze.grid.cell_count(); ++cell) {
        progress.advance();
        if (maze.cut.contains(cell)) continue;
        for (const Link link : maze.grid.links(cell)) {
            if (maze.cut.contains(link.to) || is_stairs(link.direction)) continue;
            maze.passages.insert(link.edge);
        }
    }
    return maze;
}

Result<Maze> resized(const Maze& maze, const Grid& grid, Progress& progress) {
    const auto moved = [&](Cell cell) { return grid.cell_at(maze.grid.point(cell)); };

    Maze result{grid};
    // Organic cells of another size are other cells.
    if (grid.shape() != maze.grid.shape() ||
        (grid.shape() == Shape::organic && grid.one_floor() != maze.grid.one_floor()))
        return result;

    progress.begin(maze.grid.cell_count());
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        progress.advance();
        const auto here = moved(cell);
        if (!here) continue;
        result.cut.set(*here, maze.cut.contains(cell));

        const Links links = grid.links(*here);
        for (const Link old : maze.grid.links(cell)) {
            const auto link = links.towards(old.direction);
            if (!link || link->to != moved(old.to)) continue;
            result.passages.set(link->edge, maze.is_open(old));
            result.drawn.set(link->edge, maze.drawn.contains(old.edge));
        }
    }

    const auto start = moved(maze.start);
    result.goals.clear();
    for (const Cell goal : maze.goals) {
        if (const auto cell = moved(goal)) result.goals.push_back(*cell);
    }
    auto made = with_ends(std::move(result), start);
    for (const auto& [old, piece] : maze.pieces) {
        const auto cell = moved(old);
        if (made && cell && !made->check_piece(*cell, piece)) made->pieces.emplace(*cell, piece);
    }
    return made;
}

Result<Maze> outlined(const Grid& grid, const std::function<bool(Cell)>& is_inside,
                      Progress& progress) {
    Maze maze{grid};
    progress.begin(std::uint64_t{grid.cell_count()} * 3);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        progress.advance();
        if (!is_inside(cell)) maze.cut.insert(cell);
    }
    bridge_islands(maze, progress);
    maze.goals.clear();
    return with_ends(std::move(maze), std::nullopt);
}

}  // namespace smartmaze
