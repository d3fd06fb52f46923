#include "model/solve/compass.hpp"

#include "model/solve/flood.hpp"

namespace smartmaze {

Compass::Compass(const Maze& maze, Progress& progress) : waves_{maze.grid.cell_count(), progress} {
    std::size_t distance = 0;
    const auto mark = [&](const std::vector<Cell>& wave) {
        for (const Cell cell : wave) {
            waves_.set(cell, Waves::at_distance(distance));
            if (cell == maze.start) direct_moves_ = distance;
        }
        ++distance;
    };

    const auto through_walls = [](Link /*link*/) { return true; };
    BitSet reached = maze.cut;
    progress.begin(maze.grid.cell_count());
    for_each_wave(maze.grid, maze.goals, reached, progress, through_walls, mark);
}

}  // namespace smartmaze
