#include <queue>
#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Visits the cell whose distance from the start and estimate to the goal add up to the least. The
/// estimate is never too high, so its route is a shortest one.
Route a_star(Search& search) {
    // Of two with the same sum, the one nearer the goal comes first.
    using Entry = std::tuple<std::uint32_t, std::uint32_t, Cell>;
    const auto entry_for = [&](Cell cell) {
        return Entry{search.distance_to(cell) + search.estimate_from(cell),
                     search.estimate_from(cell), cell};
    };

    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    for (frontier.push(entry_for(search.maze.start)); !frontier.empty();) {
        const Entry entry = frontier.top();
        const Cell cell = std::get<2>(entry);
        frontier.pop();
        if (entry != entry_for(cell)) continue;  // a shorter way to it was found since

        search.visit(cell);
        if (search.maze.is_goal(cell)) return search.route_to(cell);

        for (const Link exit : search.maze.exits(cell)) {
            if (search.is_known(exit.to) &&
                search.distance_to(exit.to) <= search.distance_to(cell) + 1)
                continue;
            search.discover(exit.to, cell);
            frontier.push(entry_for(exit.to));
        }
    }
    return {};
}

}  // namespace smartmaze::solvers
