#pragma once

#include "view/canvas/animation.hpp"
#include "view/canvas/camera.hpp"
#include "view/scene/raster.hpp"
#include "view/state.hpp"

namespace smartmaze {

/// Paints one frame of the game, in a time that depends on the view and not on the maze.
void paint_frame(Raster& raster, const State& state, const Camera& camera, const Pose& pose);

/// The map alone, with no minimap.
void paint_map(Raster& raster, const State& state, Placement placement, const Pose& pose);

}  // namespace smartmaze
