#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Fills in every dead end, and each cell that becomes one. In a maze with no loops, only the route
/// is left. It needs to see the whole maze.
Route dead_end_filling(Search& search) {
    Maze left = search.maze;
    for (Cell first = 0; first < left.grid.cell_count(); ++first) {
        for (Cell cell = first; left.is_dead_end(cell);) {
            const Link exit = left.exits(cell)[0];
            search.fill(cell);
            left.passages.erase(exit.edge);
            cell = exit.to;
        }
    }

    // Loops have no dead end, so they are left too, and there may still be a choice.
    return breadth_first(search);
}

}  // namespace smartmaze::solvers
