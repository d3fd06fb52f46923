#include "model/solve/maze_stats.hpp"

#include "model/solve/flood_fill.hpp"
#include "model/solve/puzzle_solver.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

namespace {

/// Adds the cells that portals lead to from those that are reached, and counts them.
std::size_t flood_through_portals(const Maze& maze, BitSet& reached, Progress& progress) {
    std::size_t cells = 0;
    for (std::size_t pairs = 0; pairs < mark_names.size(); ++pairs) {
        for (const auto& [cell, piece] : maze.pieces) {
            if (piece.kind != PieceKind::portal || !reached.contains(cell)) continue;
            if (const auto twin = maze.twin_of(cell); twin && !reached.contains(*twin))
                cells += flood(maze.grid, *twin, reached, progress,
                               [&](Link link) { return maze.is_open(link); });
        }
    }
    return cells;
}

}  // namespace

MazeStats maze_stats(const Maze& maze, Progress& progress) {
    const Cell count = maze.grid.cell_count();
    const auto is_open = [&](Link link) { return maze.is_open(link); };

    MazeStats figures;
    if (maze.pieces.empty()) {
        figures.shortest_moves = moves_in(solve(maze, progress));
    } else {
        const PuzzleSolver solver{maze, {}, progress};
        figures.shortest_moves = solver.fewest_moves();
        figures.is_past_solver_limit = solver.is_past_limit();
    }
    figures.cells = count - maze.cut.size();
    figures.passages = maze.passages.size();

    progress.begin(std::uint64_t{count} * 2);
    BitSet reached = maze.cut;
    figures.cut_off = figures.cells - flood(maze.grid, maze.start, reached, progress, is_open);
    figures.cut_off -= flood_through_portals(maze, reached, progress);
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
