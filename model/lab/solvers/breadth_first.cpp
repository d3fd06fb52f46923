#include <queue>
#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Visits the cells in the order of their distance from the start, so its route is a shortest one.
Route breadth_first(Search& search) {
    std::queue<Cell> frontier;
    for (frontier.push(search.maze.start); !frontier.empty(); frontier.pop()) {
        const Cell cell = frontier.front();
        search.visit(cell);
        if (search.maze.is_goal(cell)) return search.route_to(cell);

        for (const Link exit : search.maze.exits(cell)) {
            if (search.is_known(exit.to)) continue;
            search.discover(exit.to, cell);
            frontier.push(exit.to);
        }
    }
    return {};
}

}  // namespace smartmaze::solvers
