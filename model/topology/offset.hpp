#pragma once

#include "model/topology/grid.hpp"

namespace smartmaze {

/// Where one cell lies from another, in the terms that people count in.
struct Offset {
    int across = 0;  ///< Columns to the right or, in a circle, places clockwise on this ring.
    int down = 0;    ///< Rows down or, in a circle, rings inward.
    int floors = 0;  ///< Up.

    friend bool operator==(Offset, Offset) = default;
};

Offset offset_between(const Grid& grid, Cell from, Cell to);

/// The same on the plane, as if both were on one floor.
Position displacement(const Grid& grid, Cell from, Cell to);

}  // namespace smartmaze
