#pragma once

#include "model/state/game_state.hpp"
#include "view/sound/cues.hpp"

namespace smartmaze {

// Chooses the sound for each thing that happens in play, and the side that it comes from.

/// Where a cell or a direction lies, turned so that what the Up arrow means is up.
Position relative_to_listener(const GameState& state, Cell cell);
Position relative_to_listener(const GameState& state, Direction way);

Sound sound_of_move(const GameState& state, const Outcome& outcome);
Sound sound_of_beacon(const GameState& state);
Sound sound_of_sonar(const GameState& state);
/// For the nearest ball, of which there must be one.
Sound sound_of_ball(const GameState& state);
/// The pursuer's steps, louder as it gains.
Sound sound_of_pursuer(const GameState& state);

}  // namespace smartmaze
