#pragma once

#include "app/cli/options.hpp"

namespace smartmaze::cli {

/// A line of JSON for each step.
void print_trace(const Trace& trace, const Grid& grid, Streams streams);

/// `solve` with --method or --trace.
Status run_solver_command(const Document& document, const Options& options, Streams streams);

Status run_bot(const Options& options, Streams streams);

}  // namespace smartmaze::cli
