#pragma once

#include "model/maze.hpp"
#include "view/painting/sketch.hpp"

namespace smartmaze {

constexpr Colour ice_colour = 0xA5E1F7_rgb;

/// Each mark has a shape as well as a colour, so that no piece is told by colour alone.
void paint_mark(const Sketch& sketch, Mark mark);

/// A piece as it is shown at one instant.
struct PieceFigure {
    Piece piece;
    double on_share;   ///< From 0 to 1 as a door swings, a gate lifts or a lever goes over.
    Bearing downhill;  ///< Of a slope, on the map.

    /// At rest.
    static PieceFigure of(const Grid& grid, Cell cell, Piece piece);

    /// Whether it lies on the floor. The others stand upright, and are drawn from the front.
    bool is_flat() const;
    void paint(const Sketch& sketch) const;
};

}  // namespace smartmaze
