#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

/// Ways to give a maze loops. Neither opens stairs, or an edge that is among those `kept`.
namespace smartmaze {

/// Opens walls at random until a set share of the edges are walls: 40% among squares, and in other
/// shapes the share that gives as many loops.
void thin_walls(Maze& maze, const BitSet& kept, Random& random, Progress& progress);

/// Opens a wall in this share of the dead ends, or in all that have one to open.
void remove_dead_ends(Maze& maze, int percent, const BitSet& kept, Random& random,
                      Progress& progress);

}  // namespace smartmaze
