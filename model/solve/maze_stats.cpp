#include "model/solve/maze_stats.hpp"

#include "model/solve/passages.hpp"
#include "model/solve/puzzle_solver.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

namespace {

/// Visits the regions of a maze, and counts their cells and dead ends.
template <Topology T>
class RegionCounter {
public:
    RegionCounter(const T& shape, const Maze& maze, Progress& progress)
        : passages_{shape, maze, progress}, reached_{maze.cut}, progress_{progress} {
        reached_.reserve(shape.cell_count());
    }

    bool has_reached(Cell cell) const { return reached_.holds(cell); }
    std::size_t dead_ends() const { return dead_ends_; }

    /// From a cell that it has not reached. Returns the size of its region.
    [[gnu::flatten]] std::size_t visit_from(Cell first) {
        std::size_t cells = 0;
        const auto enter = [&](Cell /*cell*/, int exits) {
            progress_.advance();
            ++cells;
            dead_ends_ += static_cast<std::size_t>(exits == 1);
        };
        passages_.spread(first, first, reached_, enter, [](Cell /*cell*/) {});
        return cells;
    }

private:
    Passages<T> passages_;
    BitSet reached_;

    Progress& progress_;
    std::size_t dead_ends_ = 0;
};

/// Visits what portals lead to from the cells that are reached, and counts those cells.
std::size_t visit_through_portals(const Maze& maze, auto& counter) {
    std::size_t cells = 0;
    for (std::size_t pairs = 0; pairs < mark_names.size(); ++pairs) {
        for (const auto& [cell, piece] : maze.pieces) {
            if (piece.kind != PieceKind::portal || !counter.has_reached(cell)) continue;
            if (const auto twin = maze.twin_of(cell); twin && !counter.has_reached(*twin))
                cells += counter.visit_from(*twin);
        }
    }
    return cells;
}

MazeStats count_walls_and_regions(const Maze& maze, Progress& progress) {
    const Cell count = maze.grid.cell_count();
    MazeStats figures{.cells = count - maze.cut.size(),
                      .passages = maze.passages.size(),
                      .regions = 1,
                      .shortest_moves = {}};
    progress.begin(count);
    maze.grid.visit([&](const auto& shape) {
        RegionCounter counter{shape, maze, progress};
        figures.cut_off = figures.cells - counter.visit_from(maze.start);
        figures.cut_off -= visit_through_portals(maze, counter);
        for (Cell cell = 0; cell < count && figures.cut_off > 0; ++cell) {
            progress.check();
            if (counter.has_reached(cell)) continue;
            counter.visit_from(cell);
            ++figures.regions;
        }
        figures.dead_ends = counter.dead_ends();
    });
    return figures;
}

}  // namespace

MazeStats maze_stats(const Maze& maze, Progress& progress) {
    if (maze.pieces.empty()) return maze_stats(maze, solve(maze, progress), progress);

    const PuzzleSolver solver{maze, {}, progress};
    MazeStats figures = count_walls_and_regions(maze, progress);
    figures.shortest_moves = solver.fewest_moves();
    figures.is_past_solver_limit = solver.is_past_limit();
    return figures;
}

MazeStats maze_stats(const Maze& maze, const Route& route, Progress& progress) {
    MazeStats figures = count_walls_and_regions(maze, progress);
    figures.shortest_moves = moves_in(route);
    return figures;
}

}  // namespace smartmaze
