#pragma once

#include "app/pictures/walls.hpp"
#include "model/formats/picture/traced_maze.hpp"

namespace smartmaze::pictures {

/// A place at each junction, corner and dead end, and others a pitch apart between them. A place's
/// position is its pixel's divided by the pitch.
CorridorGraph corridors_along(Mask centre_lines, const Walls& walls, const Progress& progress);

}  // namespace smartmaze::pictures
