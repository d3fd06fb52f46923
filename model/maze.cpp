#include "model/maze.hpp"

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

Result<Cell> Maze::cell_at(Point point) const {
    const auto cell = grid.cell_at(point);
    if (!cell) return grid.outside_error(point);
    if (!cut.contains(*cell)) return *cell;

    return error_with(grid.traits().cut_out_error, point.x, point.y);
}

}  // namespace smartmaze
