#pragma once

#include "view/painting/surface.hpp"

/// Small symbols that the map and the 3D view share.
namespace smartmaze {

void paint_star(Surface& surface, Position centre, double radius, Colour colour);

/// Stairs up are a solid triangle that points up, and stairs down a hollow one that points down.
/// Where there are both, they share the space.
struct StairsSign {
    bool up;
    bool down;

    void paint(Surface& surface, Position centre, double radius, Colour ink, Colour paper) const;
};

/// In strokes, so that it needs no font and is the same on every surface.
void paint_number(Surface& surface, int number, Position centre, double height, Colour colour);

}  // namespace smartmaze
