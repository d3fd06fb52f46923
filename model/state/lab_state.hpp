#pragma once

#include "model/generate/algorithms.hpp"
#include "model/lab/mouse/program_result.hpp"
#include "model/lab/solver.hpp"

namespace smartmaze {

/// The algorithm or the program that is being watched.
struct LabState {
    std::variant<Algorithm, SolverResult, ProgramResult> subject;
    Trace trace;
    TracePicture picture;
    std::size_t steps_shown = 0;

    const TraceStep& step() const {
        return trace.steps.at(std::max<std::size_t>(steps_shown, 1) - 1);
    }
    bool is_generator() const { return std::holds_alternative<Algorithm>(subject); }
    const ProgramResult* program() const { return std::get_if<ProgramResult>(&subject); }

    /// A generator's walls are the picture's, and not yet the maze's.
    bool is_open(const Maze& maze, Link link) const {
        return is_generator() ? picture.role_of_edge(link.edge) == EdgeRole::open
                              : maze.is_open(link);
    }
};

}  // namespace smartmaze
