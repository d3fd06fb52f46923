#pragma once

#include "view/canvas/first_person/projection.hpp"
#include "view/canvas/first_person/renderer.hpp"

namespace smartmaze {

/// Paints the sky, and the floor of some cells with all that lies flat on it. Walls go on top.
void paint_sky_and_floor(Raster& raster, const Projection& projection, const Haze& haze,
                         const Maze& maze, const Appearance& appearance, const Overlays& overlays,
                         std::span<const Cell> cells);

}  // namespace smartmaze
