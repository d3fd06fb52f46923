#pragma once

#include "model/state/game_state.hpp"
#include "view/canvas/animation.hpp"
#include "view/canvas/camera.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// In pixels a cell. Below it the map is an overview.
constexpr double least_scale_with_walls = 3;

/// Paints the map, or any part of it, in a time that depends on the raster and not on the maze.
/// Any scenery must be on the raster already.
void paint_map(Raster& raster, const GameState& state, Placement placement, const Pose& pose);

}  // namespace smartmaze
