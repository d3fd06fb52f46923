#include "model/generate/weave.hpp"

#include <numeric>
#include "model/disjoint_sets.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/generate/for_each_edge.hpp"
#include "model/limits.hpp"

namespace smartmaze {

namespace {

bool has_room_for_crossing(const Maze& maze, Cell cell) {
    return cell != maze.start && !maze.is_goal(cell) && !maze.cut.contains(cell) &&
           !maze.pieces.contains(cell) &&
           std::ranges::none_of(maze.grid.links(cell), [&](Link link) {
               return maze.cut.contains(link.to) || maze.drawn.contains(link.edge);
           });
}

Crossings choose_crossings(const Maze& maze, int percent, Random& random, Progress& progress) {
    const Grid& grid = maze.grid;
    const auto width = static_cast<Cell>(grid.width());
    DisjointSets regions{grid.cell_count(), progress};
    progress.begin(grid.cell_count());
    for_each_edge(maze, progress, [&](Cell cell, Link link) {
        if (maze.is_open(link)) regions.join(cell, link.to);
    });

    std::vector<Cell> untried(grid.cell_count());
    std::iota(untried.begin(), untried.end(), Cell{0});
    Crossings crossings;
    for (Cell tries = (grid.cell_count() * static_cast<Cell>(percent) + 99) / 100; tries > 0;
         --tries, untried.pop_back()) {
        std::swap(untried.back(), untried[random.below(untried.size())]);
        const Cell cell = untried.back();
        if (!can_be_bridge(cell, grid.width(), grid.height(), crossings) ||
            !has_room_for_crossing(maze, cell))
            continue;

        const auto across = std::minmax({regions.find(cell - 1), regions.find(cell + 1)});
        const auto down = std::minmax({regions.find(cell - width), regions.find(cell + width)});
        if (across.first == across.second || down.first == down.second || across == down) continue;
        regions.join(cell - 1, cell + 1);
        regions.join(cell - width, cell + width);
        crossings.emplace(cell, random.one_in(2) ? BridgeAxis::across : BridgeAxis::down);
    }
    return crossings;
}

}  // namespace

bool can_weave(const Grid& grid) {
    return grid.shape() == Shape::square && grid.floors() == 1 &&
           grid.cell_count() <= limits::stored_cells;
}

Grid with_crossings_of(const Grid& woven, const Grid& plain) {
    if (!can_weave(plain)) return plain;
    Crossings crossings;
    for (const auto& [old, axis] : woven.crossings()) {
        const auto cell = plain.cell_at(woven.point(old));
        if (cell && can_be_bridge(*cell, plain.width(), plain.height(), crossings))
            crossings.emplace(*cell, axis);
    }
    if (crossings.empty()) return plain;
    return *Grid::make(StoredCells::woven(plain.width(), plain.height(), std::move(crossings)), 1);
}

Maze with_crossings(const Maze& maze, int percent, Random& random, Progress& progress) {
    Crossings crossings = choose_crossings(maze, percent, random, progress);
    if (crossings.empty()) return maze;

    const Grid grid = *Grid::make(
        StoredCells::woven(maze.grid.width(), maze.grid.height(), std::move(crossings)), 1);
    Maze woven = *resized(maze, grid, progress);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        for (const Link link : grid.links(cell)) {
            if (!grid.crossings().contains(cell) && !grid.bridge_over(cell, link.to)) continue;
            woven.passages.insert(link.edge);
            woven.drawn.insert(link.edge);
        }
    }
    return woven;
}

}  // namespace smartmaze
