#pragma once

#include "view/scene/raster.hpp"
#include "view/state.hpp"

/// A maze from too far away to see its walls.
namespace smartmaze {

/// Shades each pixel by how walled in its cell is, and marks the trail and the solution.
void paint_overview(Raster& raster, const State& state, Placement placement);

/// The whole maze in a corner, with a frame around the part that is in view.
void paint_minimap(Raster& raster, const State& state, Placement view);

/// Frames a small map, and puts it in a top corner if there is room.
void paint_inset(Raster& raster, Raster& map, bool at_left, Colour frame);

}  // namespace smartmaze
