#pragma once

#include "model/adventure/world.hpp"
#include "view/canvas/first_person/projection.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// Paints a world's sky down to the horizon. Its landmark is in the north and the sun in the
/// south, so that a player can keep their bearings.
void paint_sky(Raster& raster, const Projection& projection, World world);

}  // namespace smartmaze
