#include "model/solve/route.hpp"

#include <algorithm>

#include "model/solve/cell_list.hpp"
#include "model/solve/wave.hpp"

namespace smartmaze {
namespace {

template <Topology T>
Route trace_back(const T& shape, const Maze& maze, const std::vector<Wave>& waves, Cell end,
                 std::size_t distance, const Progress& progress) {
    Route route = filled(distance + 1, end, progress);
    for (; distance > 0; --distance) {
        progress.check();
        const Wave before = wave_at(distance - 1);
        Cell back = 0;
        shape.for_each_link(route[distance], [&](Link link) {
            back = maze.is_open(link) & (waves[link.to] == before) ? link.to : back;
        });
        route[distance - 1] = back;
    }
    return route;
}

/// Breadth first. Whether a link is open cannot be guessed, so the loop never branches on it.
template <Topology T>
[[gnu::flatten]] Route search(const T shape, const Maze& maze, Cell from, const BitSet& targets,
                              Progress& progress) {
    std::vector<Wave> waves = filled(shape.cell_count(), Wave::none, progress);
    CellList front{maze.grid.edge_count()};
    CellList next{maze.grid.edge_count()};
    front.push(from);

    for (std::size_t distance = 0; !front.empty(); ++distance) {
        const Wave wave = wave_at(distance);
        for (const Cell cell : front) {
            if (waves[cell] != Wave::none) continue;  // Round a loop, two ways can lead to it.
            waves[cell] = wave;
            if (targets.contains(cell)) {
                return trace_back(shape, maze, waves, cell, distance, progress);
            }
            shape.for_each_link(cell, [&](Link link) {
                next.push_if(maze.is_open(link) & (waves[link.to] == Wave::none), link.to);
            });
        }
        progress.advance(front.size());
        std::swap(front, next);
        next.clear();
    }
    return {};
}

}  // namespace

Route shortest_route(const Maze& maze, Cell from, std::span<const Cell> targets,
                     Progress& progress) {
    BitSet wanted;
    for (const Cell target : targets) wanted.insert(target);
    progress.begin(maze.grid.cell_count());
    return maze.grid.visit(
        [&](const auto& shape) { return search(shape, maze, from, wanted, progress); });
}

Route solve(const Maze& maze, Progress& progress) {
    return shortest_route(maze, maze.start, maze.goals, progress);
}

std::optional<std::size_t> moves_in(const Route& route) {
    if (route.empty()) return std::nullopt;
    return route.size() - 1;
}

std::size_t straight_length(const Grid& grid, std::span<const Cell> route) {
    const auto direction_at = [&](std::size_t i) {
        return grid.links(route[i]).to(route[i + 1])->direction;
    };
    std::size_t moves = 1;
    while (moves + 1 < route.size() && direction_at(moves) == direction_at(0)) ++moves;
    return moves;
}

BitSet edges_of(const Grid& grid, const Route& route) {
    BitSet edges;
    for (std::size_t i = 1; i < route.size(); ++i) {
        edges.insert(grid.links(route[i - 1]).to(route[i])->edge);
    }
    return edges;
}

}  // namespace smartmaze
