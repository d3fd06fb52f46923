#pragma once

#include "app/pictures/walls.hpp"

namespace smartmaze::pictures {

/// Thins the floor to lines one pixel wide along the middles of its corridors. They meet side by
/// side, never corner to corner, and have just the parts and the loops that the floor has.
Mask centre_lines_of(const Walls& walls, Progress& progress);

}  // namespace smartmaze::pictures
