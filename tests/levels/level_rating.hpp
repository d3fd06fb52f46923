#pragma once

#include "tests/levels/level_plans.hpp"

namespace smartmaze::levels {

/// Whether the piece suits the cell: doors in corridors, keys in dead ends, and so on.
bool suits(const Maze& maze, Cell cell, Piece piece);

/// Whether every piece suits its cell, every cell can be reached, and there are not too many loops.
bool is_well_formed(const Maze& maze, const LevelPlan& plan);

/// How good a level the maze is. It may stop early with any figure below `to_beat`.
double rate_level(const Maze& maze, const LevelPlan& plan, int level, double to_beat);

}  // namespace smartmaze::levels
