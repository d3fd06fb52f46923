#pragma once

#include "view/canvas/animation.hpp"
#include "view/canvas/first_person/textures.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// Paints one frame of the game as the walker sees it, with a small map of what lies around.
void paint_first_person_frame(Raster& raster, const GameState& state, const Pose& pose,
                              TextureCache& textures);

}  // namespace smartmaze
