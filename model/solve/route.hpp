#pragma once

#include <span>
#include <vector>

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// The cells of a walk, from the first to the last. Empty when there is no way.
using Route = std::vector<Cell>;

/// A shortest route to the nearest of the targets.
Route shortest_route(const Maze& maze, Cell from, std::span<const Cell> targets,
                     Progress& progress = Progress::none());

/// A shortest route from the start to the nearest goal, by the walls alone. See also
/// solution_route().
Route solve(const Maze& maze, Progress& progress = Progress::none());

/// Nothing for a route that does not exist.
std::optional<std::size_t> moves_in(const Route& route);

/// How many moves a route of two or more cells makes before it first turns.
std::size_t straight_length(const Grid& grid, std::span<const Cell> route);

/// The passages that a route goes through.
BitSet edges_of(const Grid& grid, const Route& route);

}  // namespace smartmaze
