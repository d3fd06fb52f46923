#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// Calls visit(cell, link) once for each edge between two cells that are not cut out. Advances by
/// one for each cell.
template <class Visit>
void for_each_edge(const Maze& maze, Progress& progress, Visit visit) {
    maze.grid.visit([&](const auto& shape) {
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
            progress.advance();
            if (maze.cut.contains(cell)) continue;
            shape.for_each_link(cell, [&](Link link) {
                if (link.to > cell && !maze.cut.contains(link.to)) visit(cell, link);
            });
        }
    });
}

}  // namespace smartmaze
