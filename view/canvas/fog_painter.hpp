#pragma once

#include "model/play/run.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// How far the lantern lights, in cells.
inline constexpr double lantern_reach = 2.6;

struct Fog {
    Colour colour;
    /// How clearly the cells show that were seen earlier and are now far from the lantern, from 0
    /// to 1.
    double remembered;
    Position lantern;  ///< In the maze.
};

/// Covers what the run has not seen, with a soft edge.
void paint_fog(Raster& raster, const Maze& maze, const Run& run, Placement placement,
               const Fog& fog);

}  // namespace smartmaze
