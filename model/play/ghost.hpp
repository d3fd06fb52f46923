#pragma once

#include "model/play/score.hpp"

namespace smartmaze {

/// The positions of a run after each move, for another run to race against.
Ghost ghost_of(const Maze& maze, const Run& run);

/// Where a run's ghost is now. Without the clock, it keeps step with the player.
std::optional<GhostPosition> ghost_now(const Run& run, Scoring scoring);

/// When a ghost that goes by the clock will next move.
std::optional<Millis> ghost_moves_at(const Run& run);

/// Whether a finished run was quicker than its ghost or, without the clock, took fewer steps.
bool has_beaten_ghost(const Run& run, Scoring scoring);

}  // namespace smartmaze
