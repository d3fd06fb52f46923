#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

namespace {

/// The first exit clockwise from a wall, and from the outer wall if the cell has one.
Link exit_beside_wall(const Maze& maze, Cell cell) {
    const Sides own = maze.grid.sides(cell);
    std::vector<Side> sides{own.begin(), own.end()};
    const auto is_open = [&](const Side& side) { return side.link && maze.is_open(*side.link); };
    const auto rank = [&](const Side& side) { return !side.link ? 0 : is_open(side) ? 2 : 1; };
    std::rotate(sides.begin(), std::ranges::min_element(sides, {}, rank), sides.end());

    const auto exit = std::ranges::find_if(sides, is_open);
    return exit != sides.end() ? exit->link.value() : maze.exits(cell)[0];
}

}  // namespace

/// Keeps its left hand on the wall. It fails if that wall does not lead past a goal.
Route wall_follower(Search& search) {
    const Maze& maze = search.maze;
    if (maze.exits(maze.start).empty()) return {};

    const Link first = exit_beside_wall(maze, maze.start);
    for (Link way = first;;) {
        search.move(way.to);
        if (maze.is_goal(way.to)) return search.path();

        // Exits are in clockwise order, so the leftmost follows the one that it came in by.
        const Links exits = maze.exits(way.to);
        const auto came_by = static_cast<std::size_t>(
            std::ranges::find(exits, way.edge, &Link::edge) - exits.begin());
        way = exits[(came_by + 1) % exits.size()];
        if (way.edge == first.edge && way.to == first.to) return {};
    }
}

}  // namespace smartmaze::solvers
