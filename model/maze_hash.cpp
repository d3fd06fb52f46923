#include "model/maze_hash.hpp"

namespace smartmaze {

std::uint64_t maze_hash(const Maze& maze, Progress& progress) {
    // The constants are those of the 64-bit FNV-1a hash.
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto add = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001B3; };

    add(static_cast<std::uint64_t>(maze.grid.shape()));
    add(static_cast<std::uint64_t>(maze.grid.width()));
    add(static_cast<std::uint64_t>(maze.grid.floors()));
    for (const auto& [cell, axis] : maze.grid.crossings())
        add(std::uint64_t{cell} * 2 + static_cast<std::uint64_t>(axis));
    add(maze.start);
    for (const Cell goal : maze.goals) add(goal);
    for (const auto& [cell, piece] : maze.pieces) {
        add(cell);
        add(static_cast<std::uint64_t>(piece.kind));
        add(static_cast<std::uint64_t>(piece.mark));
        add(static_cast<std::uint64_t>(piece.downhill));
        add(piece.is_on ? 1 : 0);
    }

    const Edge edges = maze.grid.edge_count();
    progress.begin(edges);
    for (Edge edge = 0; edge < edges; ++edge) {
        add(maze.passages.contains(edge) ? 1 : 0);
        progress.advance();
    }
    return hash;
}

}  // namespace smartmaze
