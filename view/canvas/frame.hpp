#pragma once

#include "view/canvas/camera.hpp"
#include "view/scene/raster.hpp"
#include "view/state.hpp"

namespace smartmaze {

/// Paints one frame of the game, in a time that depends on the view and not on the maze. Whatever
/// the keys move is painted at `focus`, which may lie between cells while it glides.
void paint_frame(Raster& raster, const State& state, const Camera& camera, Position focus);

}  // namespace smartmaze
