#include "model/maze.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

Error outside_error(const Grid& grid, Point point) {
    if (point.floor < 1 || point.floor > grid.floors()) {
        return error_with(ErrorCode::no_such_floor, point.floor, grid.floors());
    }
    if (grid.shape() != Shape::circle) {
        return error_with(ErrorCode::outside_maze, point.x, point.y, grid.width(), grid.height());
    }
    if (point.y < 1 || point.y > grid.height()) {
        return error_with(ErrorCode::no_such_ring, point.y, grid.height());
    }
    return error_with(ErrorCode::outside_ring, point.x, point.y, grid.row_length(point.y));
}

}  // namespace

Maze::Maze(const Grid& shape) : grid{shape}, goals{shape.cell_count() - 1} {
    if (grid.shape() != Shape::circle) return;
    start = grid.cells_per_floor() - static_cast<Cell>(grid.width());
    goals = {grid.cell_count() - grid.cells_per_floor()};
}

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
    if (!cell) return outside_error(grid, point);
    if (!cut.contains(*cell)) return *cell;

    const bool in_rings = grid.shape() == Shape::circle;
    return error_with(in_rings ? ErrorCode::place_cut_out : ErrorCode::cell_cut_out, point.x,
                      point.y);
}

}  // namespace smartmaze
