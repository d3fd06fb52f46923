#include "model/solve/blocking_walls.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/solve/flood_fill.hpp"

namespace smartmaze {

std::optional<BlockingWalls> find_blocking_walls(const Maze& maze, Progress& progress) {
    const Grid& grid = maze.grid;
    progress.begin(std::uint64_t{grid.cell_count()} * 3);

    BitSet start_side;
    flood(grid, maze.start, start_side, progress, [&](Link link) {
        return maze.drawn.contains(link.edge) ? maze.is_open(link) : !maze.cut.contains(link.to);
    });
    if (std::ranges::any_of(maze.goals, [&](Cell goal) { return start_side.contains(goal); }))
        return std::nullopt;

    // Only what faces the goal counts: a closed room on the start's side is no part of it.
    BitSet goal_side;
    flood(grid, maze.goals.front(), goal_side, progress,
          [&](Link link) { return !start_side.contains(link.to); });

    BlockingWalls walls;
    double nearest = std::numeric_limits<double>::max();
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        progress.advance();
        if (!start_side.contains(cell)) continue;
        for (const Link link : grid.links(cell)) {
            if (!goal_side.contains(link.to)) continue;
            walls.edges.insert(link.edge);
            const Position gap = grid.centre(link.to) - grid.centre(maze.goals.front());
            if (const double distance = std::hypot(gap.x, gap.y); distance < nearest) {
                nearest = distance;
                walls.cell = cell;
                walls.side = link.direction;
            }
        }
    }
    return walls;
}

}  // namespace smartmaze
