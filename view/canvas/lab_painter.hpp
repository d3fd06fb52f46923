#pragma once

#include "model/state/game_state.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// The maze with what the watched algorithm keeps. Each part has a shape or a number as well as a
/// tint, where the cells are large enough for one.
void paint_lab(Raster& raster, const GameState& state, Placement placement);

}  // namespace smartmaze
