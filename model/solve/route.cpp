#include "model/solve/route.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

/// Neighbours' distances differ by at most one, so a distance modulo 3 is enough to tell which
/// neighbour is nearer. That takes a byte a cell, and no word on directions.
using Wave = std::uint8_t;
constexpr Wave unreached = 0;

Wave wave_at(std::size_t distance) {
    return static_cast<Wave>(distance % 3 + 1);
}

template <Topology T>
Route trace_back(const T& shape, const Maze& maze, const std::vector<Wave>& waves, Cell end,
                 std::size_t distance) {
    Route route(distance + 1, end);
    for (; distance > 0; --distance) {
        shape.for_each_link(route[distance], [&](Link link) {
            if (maze.is_open(link) && waves[link.to] == wave_at(distance - 1)) {
                route[distance - 1] = link.to;
            }
        });
    }
    return route;
}

template <Topology T>
Route search(const T& shape, const Maze& maze, Cell from, const BitSet& targets,
             Progress& progress) {
    std::vector<Wave> waves(shape.cell_count(), unreached);
    std::vector<Cell> front{from};
    std::vector<Cell> next;
    waves[from] = wave_at(0);

    for (std::size_t distance = 0; !front.empty(); ++distance) {
        const Wave wave = wave_at(distance + 1);
        for (const Cell cell : front) {
            if (targets.contains(cell)) return trace_back(shape, maze, waves, cell, distance);
            shape.for_each_link(cell, [&](Link link) {
                if (!maze.is_open(link) || waves[link.to] != unreached) return;
                waves[link.to] = wave;
                next.push_back(link.to);
            });
        }
        progress.advance(front.size());
        front.swap(next);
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
