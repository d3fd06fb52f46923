#pragma once

#include "model/adventure/world.hpp"
#include "model/random.hpp"
#include "view/painting/sketch.hpp"

namespace smartmaze {

/// How a world looks. Each is in its own file in `worlds`. What is painted at random gets a seed
/// from its place, so that it is the same in every frame.
struct Scenery {
    Colour ground;  ///< Around the maze.
    Colour zenith;
    Colour horizon;

    /// What grows or stands around the maze.
    void (*paint_prop)(const Sketch&, Random&);
    /// The small things on the floor of a cell, in colours near the floor's own.
    void (*paint_floor)(const Sketch&, Random&, Colour floor);
    /// A wall from above, over a plain one of its colour. The units are cell widths.
    void (*paint_wall_top)(const Sketch&, Random&, const Curve&, Colour wall);
    /// A wall from the side, for the 3D view: x from 0 to 1, and y from 0 at its top to 0.72. It
    /// is repeated sideways.
    void (*paint_wall_face)(const Sketch&, Random&, Colour wall);
    /// It stands in the north of the 3D view, and on the world map.
    void (*paint_landmark)(const Sketch&);
};

/// Of walls from above, in cell widths.
constexpr double scenery_wall_width = 0.22;

extern const Scenery garden_scenery, castle_scenery, glacier_scenery, hive_scenery, caves_scenery,
    labyrinth_scenery, fair_scenery;

const Scenery& scenery_of(World world);

double between(Random& random, double least, double most);
/// No further than this from the origin along either axis.
Position scattered(Random& random, double reach);
/// Evenly along a curve and about this far apart, from end to end.
std::vector<Position> spaced_along(const Curve& curve, double spacing);

/// Towards white, or with a negative share towards black.
Colour lighter(Colour colour, double share);

// Parts that several worlds have.
void paint_flower(const Sketch& sketch, Colour petals);
/// Courses of blocks on a wall's face.
void paint_blocks(const Sketch& sketch, Random& random, Colour wall, int courses, int per_course);
/// Four flagstones in a cell.
void paint_flagstones(const Sketch& sketch, Random& random, Colour floor);
void paint_crystals(const Sketch& sketch, Colour colour);

}  // namespace smartmaze
