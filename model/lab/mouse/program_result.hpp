#pragma once

#include "model/lab/mouse/mouse.hpp"

namespace smartmaze {

enum class ProgramEnding { exited, step_limit, died, timeout, flood, nonsense };
inline constexpr std::array<std::string_view, 6> program_ending_names{
    "exited", "step-limit", "died", "timeout", "flood", "nonsense"};

/// How someone's program did in one maze.
struct ProgramResult {
    ProgramEnding ending = ProgramEnding::exited;
    MouseTally tally;
    int exit_status = 0;
    std::size_t unknown_lines = 0;  ///< They were no commands, and were passed over as mms does.
    std::string first_unknown_line;
    std::string error_output;  ///< The end of it, if it was long.

    bool has_misbehaved() const { return ending >= ProgramEnding::died; }
};

}  // namespace smartmaze
