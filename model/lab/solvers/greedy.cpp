#include <queue>
#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Visits the cell that seems nearest to the goal. It is often quick, but its route may be long.
Route greedy(Search& search) {
    using Entry = std::pair<std::uint32_t, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    for (frontier.emplace(0, search.maze.start); !frontier.empty();) {
        const Cell cell = frontier.top().second;
        frontier.pop();
        search.visit(cell);
        if (search.maze.is_goal(cell)) return search.route_to(cell);

        for (const Link exit : search.maze.exits(cell)) {
            if (search.is_known(exit.to)) continue;
            search.discover(exit.to, cell);
            frontier.emplace(search.estimate_from(exit.to), exit.to);
        }
    }
    return {};
}

}  // namespace smartmaze::solvers
