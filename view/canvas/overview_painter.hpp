#pragma once

#include "model/state/game_state.hpp"
#include "view/painting/raster.hpp"

/// Paints a maze that is too far away to show its walls: zoomed out, or as a minimap.
namespace smartmaze {

/// Shades each pixel by how walled in its cell is, and marks the trail and the solution.
void paint_overview(Raster& raster, const GameState& state, Placement placement);

/// A small map, and where it goes in a view.
struct Inset {
    Raster map;
    int x;
    int y;
};

/// The whole maze for a corner of a view, with a frame around the part that is in it.
std::optional<Inset> minimap_of(const GameState& state, Placement view, int width, int height);

/// Frames a map for a top corner of a view. None if there is no room.
std::optional<Inset> inset_of(Raster map, Colour frame, bool at_left, int width, int height);

}  // namespace smartmaze
