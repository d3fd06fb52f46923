#include "model/solve/goal_direction.hpp"

#include "model/solve/flood_fill.hpp"

namespace smartmaze {

[[gnu::flatten]] GoalDirection::GoalDirection(const Maze& maze, Progress& progress)
    : distances_{maze.grid.cell_count(), progress} {
    std::size_t distance = 0;
    const auto mark = [&](const std::vector<Cell>& frontier) {
        for (const Cell cell : frontier) {
            distances_.set(cell, PackedDistances::at_distance(distance));
            if (cell == maze.start) direct_moves_ = distance;
        }
        ++distance;
    };

    const auto through_walls = [](Link /*link*/) { return true; };
    BitSet reached = maze.cut;
    progress.begin(maze.grid.cell_count());
    for_each_frontier(maze.grid, maze.goals, reached, progress, through_walls, mark);
}

}  // namespace smartmaze
