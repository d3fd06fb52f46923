#pragma once

#include <string>
#include "model/topology/stored/stored_cell.hpp"

namespace smartmaze {

/// The straightened picture that a traced maze is played over.
struct Backdrop {
    std::string jpeg;
    // Its corners on the maze's plane.
    FixedPoint top_left;
    FixedPoint bottom_right;
};

}  // namespace smartmaze
