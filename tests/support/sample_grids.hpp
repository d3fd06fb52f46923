#pragma once

#include "model/formats/picture/traced_maze.hpp"
#include "model/generate/generate.hpp"

namespace smartmaze::test {

/// As if traced from a picture of a round maze.
inline Maze traced_maze(int rings, Seed seed) {
    const Maze round =
        generate(Maze{*Grid::make(Shape::circle, 0, rings)}, {Algorithm::kruskal, seed});
    CorridorGraph graph;
    for (Cell cell = 0; cell < round.grid.cell_count(); ++cell) {
        graph.places.push_back(round.grid.centre(cell) +
                               Position{CorridorGraph::margin, CorridorGraph::margin});
        for (const Link exit : round.exits(cell)) {
            if (exit.to > cell) graph.passages.emplace_back(cell, exit.to);
        }
    }
    return maze_from_corridors(graph, Progress::none())->maze;
}

inline Maze woven_maze(int columns, int rows, Seed seed) {
    return generate(Maze{*Grid::make(Shape::square, columns, rows)}, {.seed = seed, .weave = 100});
}

inline Maze organic_maze(int columns, int rows, Seed seed, int floors = 1) {
    return generate(Maze{*Grid::make(Shape::organic, columns, rows, floors)}, {.seed = seed});
}

/// One of each kind of stored cells.
inline std::vector<Maze> mazes_of_stored_cells(Seed seed) {
    return {organic_maze(9, 7, seed), organic_maze(4, 3, seed, 2), woven_maze(9, 7, seed),
            traced_maze(5, seed)};
}

}  // namespace smartmaze::test
