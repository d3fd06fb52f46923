#include "model/solve/analysis.hpp"

#include "model/solve/flood_fill.hpp"

namespace smartmaze {
namespace {

std::size_t count_decisions(const Maze& maze, const Route& route, Progress& progress) {
    std::size_t decisions = 0;
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
        progress.check();
        const std::size_t ways_back = i == 0 ? 0 : 1;
        if (maze.exits(route[i]).size() - ways_back > 1) ++decisions;
    }
    return decisions;
}

/// Where the branches hold every cell, there is no need to walk the maze again.
MazeStats stats_from(const Maze& maze, const Route& route,
                     const std::optional<RouteBranches>& branches, Progress& progress) {
    const std::size_t cells = maze.grid.cell_count() - maze.cut.size();
    if (!branches || branches->cells != cells) return maze_stats(maze, route, progress);
    return {.cells = cells,
            .passages = maze.passages.size(),
            .regions = 1,
            .dead_ends = branches->dead_ends,
            .shortest_moves = moves_in(route)};
}

/// Calls visit(moves, cells) for each distance from the start.
template <class Visit>
void for_each_distance(const Maze& maze, Progress& progress, Visit visit) {
    BitSet reached{maze.grid.cell_count(), progress};
    std::size_t moves = 0;
    for_each_frontier(
        maze.grid, {maze.start}, reached, progress, [&](Link link) { return maze.is_open(link); },
        [&](const std::vector<Cell>& frontier) { visit(moves++, frontier); });
}

}  // namespace

Analysis analyse(const Maze& maze, Progress& progress) {
    // The rating's walker knows nothing of pieces.
    if (!maze.pieces.empty()) return {maze_stats(maze, progress), 0, std::nullopt};
    const Route route = solve(maze, progress);
    const auto branches = branches_of(maze, route, progress);
    return {stats_from(maze, route, branches, progress), count_decisions(maze, route, progress),
            rate(maze, route, branches, progress)};
}

HeatMap heat_map(const Maze& maze, Progress& progress) {
    HeatMap map{filled(maze.grid.cell_count(), HeatMap::unreached, progress)};

    // Searching twice, first for the scale, spares four bytes a cell for the distances.
    progress.begin(std::uint64_t{maze.grid.cell_count()} * 2);
    for_each_distance(maze, progress, [&](std::size_t moves, const std::vector<Cell>& frontier) {
        map.farthest = frontier.front();
        map.farthest_moves = moves;
    });
    for_each_distance(maze, progress, [&](std::size_t moves, const std::vector<Cell>& frontier) {
        const std::size_t heat =
            1 + moves * (HeatMap::hottest - 1) / std::max<std::size_t>(map.farthest_moves, 1);
        for (const Cell cell : frontier) map.heat[cell] = static_cast<std::uint8_t>(heat);
        map.cells_by_fifth[moves * 5 / (map.farthest_moves + 1)] += frontier.size();
    });
    return map;
}

}  // namespace smartmaze
