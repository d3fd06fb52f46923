#pragma once

#include "model/maze.hpp"

namespace smartmaze {

/// The corridors of a picture, as places about one cell width apart.
struct CorridorGraph {
    /// How far every place must lie from the plane's top and left edges.
    static constexpr double margin = 1.5;

    std::vector<Position> places;
    std::vector<std::pair<Cell, Cell>> passages;  ///< Between places, by their indexes.
};

struct TracedMaze {
    Maze maze;
    bool is_whole;  ///< Every passage found room.
};

/// Gives each place its Voronoi cell. Its sides then lie along the picture's walls, since those lie
/// half way between the corridors. The ends are the first cell and the last.
Result<TracedMaze> maze_from_corridors(CorridorGraph graph, Progress& progress);

}  // namespace smartmaze
