#include "model/solve/route.hpp"

#include <algorithm>

#include "model/solve/packed_distances.hpp"
#include "model/solve/passages.hpp"

namespace smartmaze {
namespace {

template <Topology T>
Route trace(const Passages<T>& passages, const PackedDistances& distances, Cell cell,
            std::size_t distance, const Progress& progress) {
    Route route = filled(distance + 1, cell, progress);
    PackedDistances::Residue residue = distances.of(cell);
    for (Cell& next : std::span{route}.subspan(1)) {
        progress.check();
        residue = PackedDistances::before(residue);
        Cell nearer = 0;
        passages.for_each_side(cell, [&](Cell to, bool is_open) {
            const Cell reached = to * Cell{is_open};
            nearer = std::max(nearer, reached * Cell{distances.of(reached) == residue});
        });
        next = cell = nearer;
    }
    return route;
}

/// Breadth first, from the targets, so that there is only one cell to look out for.
template <Topology T>
[[gnu::flatten]] Route search(const T& shape, const Maze& maze, Cell from,
                              std::span<const Cell> targets, Progress& progress) {
    constexpr std::size_t most_links = 8;
    struct Step {
        Cell from;
        Cell to;
    };

    const Passages passages{shape, maze, progress};
    PackedDistances distances{shape.cell_count(), progress};
    std::vector<Step> front;
    front.reserve(targets.size());
    for (const Cell target : targets) front.push_back({target, target});
    std::vector<Step> next;
    for (std::size_t distance = 0, count = front.size(); count > 0; ++distance) {
        progress.advance(count);
        if (next.size() < count * most_links) next.resize(count * most_links);
        Step* end = next.data();
        const PackedDistances::Residue residue = PackedDistances::at_distance(distance);
        for (const Step step : std::span{front}.first(count)) {
            const Cell cell = step.to;
            if (distances.of(cell) != PackedDistances::none) continue;
            distances.set(cell, residue);
            if (cell == from) return trace(passages, distances, from, distance, progress);
            passages.for_each_side(cell, [&](Cell to, bool is_open) {
                *end = {cell, to};
                end += is_open & (to != step.from);
            });
        }
        count = static_cast<std::size_t>(end - next.data());
        front.swap(next);
    }
    return {};
}

}  // namespace

Route shortest_route(const Maze& maze, Cell from, std::span<const Cell> targets,
                     Progress& progress) {
    progress.begin(maze.grid.cell_count());
    return maze.grid.visit(
        [&](const auto& shape) { return search(shape, maze, from, targets, progress); });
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
        if (const auto link = grid.links(route[i - 1]).to(route[i])) edges.insert(link->edge);
    }
    return edges;
}

}  // namespace smartmaze
