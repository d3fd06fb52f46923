#pragma once

#include <optional>

#include "model/solve/maze_stats.hpp"

namespace smartmaze {

/// The pen, and what is known of the maze being drawn.
struct EditorState {
    Cell pen = 0;
    bool pen_down = false;
    std::optional<MazeStats> stats;  ///< None while they are being worked out.
    bool is_checking = false;        ///< Without `stats`, false means that memory ran out.
    BitSet blocking_walls;           ///< Highlighted after they have kept it from being filled in.
};

}  // namespace smartmaze
