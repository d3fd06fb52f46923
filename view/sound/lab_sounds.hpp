#pragma once

#include "model/state/game_state.hpp"
#include "view/sound/cues.hpp"

namespace smartmaze {

/// The latest step of the lab, heard from the middle of the maze, or from the review cursor.
Sound sound_of_step(const GameState& state);

}  // namespace smartmaze
