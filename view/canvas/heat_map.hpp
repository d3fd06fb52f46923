#pragma once

#include "model/settings/appearance.hpp"
#include "model/solve/analysis.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// From pale at the start to dark at the farthest cell, so that it reads in greyscale too.
Colour heat_colour(std::uint8_t heat);

/// The whole maze, with each cell in the colour of its distance from the start.
void paint_heat_map(Raster& raster, const Maze& maze, const HeatMap& map);

}  // namespace smartmaze
