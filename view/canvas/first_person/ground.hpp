#pragma once

#include "view/canvas/first_person/first_person.hpp"
#include "view/canvas/first_person/lens.hpp"

namespace smartmaze {

/// Paints the sky, and the floor of some cells with all that lies flat on it. Walls go on top.
void paint_ground(Raster& raster, const Lens& lens, const Maze& maze, const Palette& palette,
                  const Sights& sights, std::span<const Cell> cells);

}  // namespace smartmaze
