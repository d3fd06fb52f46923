#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Breadth first from both ends, a whole frontier at a time in turn, until the two meet.
Route bidirectional(Search& search) {
    BitSet reached_from_goal;
    for (const Cell goal : search.maze.goals) {
        search.begin_at(goal);
        reached_from_goal.insert(goal);
    }

    std::vector<Cell> frontier{search.maze.start};
    std::vector<Cell> other_frontier = search.maze.goals;
    for (bool from_goal = false; !frontier.empty(); from_goal = !from_goal) {
        std::vector<Cell> next;
        for (const Cell cell : frontier) {
            search.visit(cell, from_goal ? StepKind::visit_from_goal : StepKind::visit);
            for (const Link exit : search.maze.exits(cell)) {
                if (!search.is_known(exit.to)) {
                    search.discover(exit.to, cell);
                    reached_from_goal.set(exit.to, from_goal);
                    next.push_back(exit.to);
                } else if (reached_from_goal.contains(exit.to) != from_goal) {
                    search.show_meeting(exit.to, cell);
                    Route route = search.route_to(from_goal ? exit.to : cell);
                    const Route rest = search.route_to(from_goal ? cell : exit.to);
                    route.insert(route.end(), rest.rbegin(), rest.rend());
                    return route;
                }
            }
        }
        frontier = std::exchange(other_frontier, std::move(next));
    }
    return {};
}

}  // namespace smartmaze::solvers
