#include "model/solve/maze_stats.hpp"

#include "model/solve/flood_fill.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

MazeStats maze_stats(const Maze& maze, Progress& progress) {
    const Cell count = maze.grid.cell_count();
    const auto is_open = [&](Link link) { return maze.is_open(link); };

    MazeStats figures;
    figures.shortest_moves = moves_in(solve(maze, progress));
    figures.cells = count - maze.cut.size();
    figures.passages = maze.passages.size();

    progress.begin(std::uint64_t{count} * 2);
    BitSet reached = maze.cut;
    figures.cut_off = figures.cells - flood(maze.grid, maze.start, reached, progress, is_open);
    figures.regions = 1;
    maze.grid.visit([&](const auto& shape) {
        for (Cell cell = 0; cell < count; ++cell) {
            progress.advance();
            figures.dead_ends += static_cast<std::size_t>(is_dead_end(shape, maze, cell));
            if (reached.contains(cell)) continue;
            flood(maze.grid, cell, reached, progress, is_open);
            ++figures.regions;
        }
    });
    return figures;
}

}  // namespace smartmaze
