#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

/// Counts of a maze's cells, passages and dead ends, and the length of its solution.
struct MazeStats {
    std::size_t cells = 0;  ///< Without those that are cut out.
    std::size_t passages = 0;
    std::size_t regions = 0;  ///< Parts with no way between them.
    std::size_t dead_ends = 0;
    std::size_t cut_off = 0;  ///< Cells that cannot be reached from the start.
    std::optional<std::size_t> shortest_moves;
    bool is_past_solver_limit =
        false;  ///< Its pieces have too many states to tell whether it is solvable.

    std::size_t loops() const { return passages + regions - cells; }
};

MazeStats maze_stats(const Maze& maze, Progress& progress = Progress::none());
/// The same for a maze with no pieces, whose shortest route is known already.
MazeStats maze_stats(const Maze& maze, const Route& route, Progress& progress);

template <Topology T>
bool is_dead_end(const T& shape, const Maze& maze, Cell cell) {
    int exits = 0;
    shape.for_each_link(cell, [&](Link link) { exits += static_cast<int>(maze.is_open(link)); });
    return exits == 1;
}

}  // namespace smartmaze
