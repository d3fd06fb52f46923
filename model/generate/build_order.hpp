#pragma once

#include "model/generate/generate.hpp"

namespace smartmaze {

/// An order in which a finished maze's algorithm could have opened its passages, for the animation.
/// It is not the true order: recording that would slow every maze.
std::vector<Edge> build_order(const Maze& maze, Recipe recipe);

}  // namespace smartmaze
