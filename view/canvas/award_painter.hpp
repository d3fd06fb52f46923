#pragma once

#include "view/canvas/animation.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

/// The three stars of a finished level, over the middle of a view this high. They pop up one by
/// one.
void paint_awards(Surface& surface, const GameState& state, Position centre, int height,
                  const Pose& pose);

}  // namespace smartmaze
