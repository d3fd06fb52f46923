#pragma once

#include "view/canvas/animation.hpp"
#include "view/scene/raster.hpp"

namespace smartmaze {

/// Paints one frame of the game as the walker sees it, with a small map of what lies around.
void paint_inside(Raster& raster, const State& state, const Pose& pose);

}  // namespace smartmaze
