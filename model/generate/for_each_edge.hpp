#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// Calls visit(cell, link) once for each edge between two cells that are not cut out. Advances by
/// one for each cell.
template <class Visit>
void for_each_edge(const Maze& maze, Progress& progress, Visit visit) {
    const Grid& grid = maze.grid;
    const Cell cells = grid.cells_per_floor();
    const auto visit_floor = [&]<Topology T>(const T& shape, Cell first) {
        for (Cell cell = first; cell < first + cells; ++cell) {
            progress.advance();
            if (maze.cut.contains(cell)) continue;
            shape.for_each_link(cell - first, [&](Link link) {
                const Cell owner = first + link.edge / T::edges_per_cell;
                if (first + link.to > cell && !maze.cut.contains(first + link.to))
                    visit(cell, Link{link.direction, first + link.to,
                                     owner * grid.edges_per_cell + link.edge % T::edges_per_cell});
            });
            if (cell + cells < grid.cell_count() && !maze.cut.contains(cell + cells))
                visit(cell, Link{Direction::stairs_up, cell + cells,
                                 (cell + 1) * grid.edges_per_cell - 1});
        }
    };
    // The shape is chosen once a floor, where Floors would choose it for each cell.
    for (Cell first = 0; first < grid.cell_count(); first += cells)
        std::visit([&](const auto& shape) { visit_floor(shape, first); }, grid.floor_shape());
}

}  // namespace smartmaze
