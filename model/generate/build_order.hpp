#pragma once

#include "model/generate/generate.hpp"

namespace smartmaze {

/// A finished maze's passages in an order in which its algorithm could have opened them, to be
/// watched. Recording the true order would slow every maze for the sake of a few small ones.
std::vector<Edge> build_order(const Maze& maze, Recipe recipe);

}  // namespace smartmaze
