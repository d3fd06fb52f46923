#include "model/generate/loops.hpp"

#include "model/generate/for_each_edge.hpp"
#include "model/solve/maze_stats.hpp"

namespace smartmaze {
namespace {

std::uint64_t share_of(std::uint64_t count, int percent) {
    return (count * static_cast<std::uint64_t>(percent) + 50) / 100;
}

}  // namespace

void thin_walls(Maze& maze, const BitSet& kept, Random& random, Progress& progress) {
    progress.begin(std::uint64_t{maze.grid.cell_count()} * 2);
    std::uint64_t edges = 0;
    std::uint64_t candidates = 0;
    for_each_edge(maze, progress, [&](Cell /*cell*/, Link link) {
        if (is_stairs(link.direction) || kept.contains(link.edge)) return;
        ++edges;
        candidates += static_cast<std::uint64_t>(!maze.is_open(link));
    });

    std::uint64_t walls = share_of(edges, maze.grid.traits().wall_percent);
    for_each_edge(maze, progress, [&](Cell /*cell*/, Link link) {
        if (is_stairs(link.direction) || kept.contains(link.edge) || maze.is_open(link)) return;
        if (random.below(candidates--) < walls) {
            --walls;
        } else {
            maze.passages.insert(link.edge);
        }
    });
}

void remove_dead_ends(Maze& maze, int percent, const BitSet& kept, Random& random,
                      Progress& progress) {
    maze.grid.visit([&](const auto& shape) {
        const auto walls_to_open = [&](Cell cell) {
            Links walls;
            shape.for_each_link(cell, [&](Link link) {
                const bool is_fixed = is_stairs(link.direction) || kept.contains(link.edge);
                if (!is_fixed && !maze.is_open(link) && !maze.cut.contains(link.to))
                    walls.push_back(link);
            });
            return walls;
        };

        progress.begin(std::uint64_t{shape.cell_count()} * 2);
        std::uint64_t dead_ends = 0;
        std::uint64_t candidates = 0;
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
            progress.advance();
            if (!is_dead_end(shape, maze, cell)) continue;
            ++dead_ends;
            if (!walls_to_open(cell).empty()) ++candidates;
        }

        std::uint64_t wanted = share_of(dead_ends, percent);
        for (Cell cell = 0; cell < shape.cell_count() && wanted > 0; ++cell) {
            progress.advance();
            if (!is_dead_end(shape, maze, cell)) continue;
            const Links walls = walls_to_open(cell);
            if (walls.empty() || random.below(candidates--) >= wanted) continue;

            const Link wall = walls[random.below(walls.size())];
            const bool removes_two = is_dead_end(shape, maze, wall.to);
            if (removes_two && wall.to > cell) --candidates;
            wanted -= std::min<std::uint64_t>(wanted, removes_two ? 2 : 1);
            maze.passages.insert(wall.edge);
        }
    });
}

}  // namespace smartmaze
