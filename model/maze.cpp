#include "model/maze.hpp"

#include <algorithm>

namespace smartmaze {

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

Result<Cell> Maze::cell_at(Point point) const {
    const auto cell = grid.cell_at(point);
    if (!cell) {
        return error_with(Fault::outside_maze, point.x, point.y, grid.width(), grid.height());
    }
    if (cut.contains(*cell)) return error_with(Fault::cell_cut_out, point.x, point.y);
    return *cell;
}

}  // namespace smartmaze
