#include "model/solve/route_branches.hpp"

#include "model/solve/passages.hpp"

namespace smartmaze {

namespace {

template <Topology T>
[[gnu::flatten]] std::optional<RouteBranches> walk_branches(const T& shape, const Maze& maze,
                                                            const Route& route,
                                                            Progress& progress) {
    Passages passages{shape, maze, progress};
    BitSet goals{shape.cell_count()};
    for (const Cell goal : maze.goals) goals.insert(goal);
    BitSet on_route{shape.cell_count()};
    for (const Cell cell : route) on_route.insert(cell);
    BitSet seen = on_route;

    RouteBranches found{.branches = {}, .cells = route.size()};
    for (Cell place = 0; place < route.size(); ++place) {
        progress.advance();
        const bool is_goal = place + 1 == route.size();
        const Links exits = maze.exits(route[place]);
        found.dead_ends += static_cast<std::size_t>(exits.size() == 1);
        for (const Link exit : exits) {
            if (on_route.contains(exit.to)) continue;

            Cell cells = 0;
            std::size_t dead_ends = 0;
            bool leads_through = seen.holds(exit.to);
            const auto enter = [&](Cell cell, int ways) {
                progress.advance();
                ++cells;
                dead_ends += static_cast<std::size_t>(ways == 1);
                leads_through |= goals.holds(cell);
            };
            passages.spread(route[place], exit.to, seen, enter,
                            [&](Cell cell) { leads_through |= on_route.holds(cell); });
            if (leads_through && !is_goal) return std::nullopt;

            if (!is_goal) found.branches.push_back({place, exit.to, cells});
            found.cells += cells;
            found.dead_ends += dead_ends;
        }
    }
    return found;
}

}  // namespace

std::optional<RouteBranches> branches_of(const Maze& maze, const Route& route, Progress& progress) {
    if (route.empty()) return std::nullopt;
    progress.begin(maze.grid.cell_count());
    return maze.grid.visit(
        [&](const auto& shape) { return walk_branches(shape, maze, route, progress); });
}

}  // namespace smartmaze
