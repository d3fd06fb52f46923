#pragma once

#include <chrono>
#include "app/programs/child_process.hpp"
#include "model/lab/mouse/program_result.hpp"

namespace smartmaze {

struct ProgramLimits {
    /// Without it, 10,000 and four for each cell.
    std::optional<std::size_t> steps{};
    std::chrono::duration<double> time{10};
};

struct ProgramRun {
    ProgramResult result;
    Document run;  ///< As far as the first goal.
};

/// Lets a program for the mms simulator drive a mouse through a maze, until it ends or is stopped.
Result<ProgramRun> run_program(const ProgramCommand& command, const Maze& maze,
                               ProgramLimits limits, TraceWriter* writer, Progress& progress);

/// The words of a typed command. Quotation marks keep words together, and nothing is expanded.
std::vector<std::string> split_command(const std::string& line);

}  // namespace smartmaze
