#pragma once

#include <array>
#include <vector>

#include "model/solve/difficulty_rating.hpp"
#include "model/solve/maze_stats.hpp"

/// The figures that describe how hard a maze is to walk.
namespace smartmaze {

struct Analysis {
    MazeStats stats;
    std::size_t decisions = 0;  ///< Cells on the shortest route with more than one way onward.
    std::optional<Rating> rating;
};

Analysis analyse(const Maze& maze, Progress& progress = Progress::none());

/// How far each cell is from the start, in a byte a cell.
struct HeatMap {
    static constexpr std::uint8_t unreached = 0;
    static constexpr std::uint8_t hottest = 255;

    std::vector<std::uint8_t> heat;  ///< By cell, from 1 at the start to `hottest`.
    Cell farthest = 0;
    std::size_t farthest_moves = 0;
    std::array<std::size_t, 5> cells_by_fifth{};  ///< Of that distance, the nearest first.
};

HeatMap heat_map(const Maze& maze, Progress& progress = Progress::none());

}  // namespace smartmaze
