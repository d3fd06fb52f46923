#pragma once

#include "model/generate/generate.hpp"
#include "model/lab/trace.hpp"

namespace smartmaze {

struct WatchedGeneration {
    Maze maze;
    Trace trace;
};

/// The same maze as generate() gives, with the steps that its algorithm took. What is changed
/// afterwards, for stairs, a drawing, loops or the difficulty, comes last, from the top down.
Result<WatchedGeneration> watch_generation(Maze sheet, Recipe recipe,
                                           Progress& progress = Progress::none());

/// The maze's passages, in the order in which they were opened.
std::vector<Edge> opening_order(const WatchedGeneration& watched);

}  // namespace smartmaze
