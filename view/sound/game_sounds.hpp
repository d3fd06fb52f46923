#pragma once

#include "model/state/game_state.hpp"
#include "view/sound/cues.hpp"

namespace smartmaze {

// Chooses the sounds for what happens in play, and where each comes from. The Up arrow's way is
// ahead of the listener.

/// A way from the focused cell, as it is heard.
Bearing heard_bearing(const GameState& state, Direction way);
/// The same for a cell, as the crow flies.
Bearing heard_bearing_to(const GameState& state, Cell cell);

/// The step, the kind of cell and its ways within a quarter of a second. The path comes after.
Sounds sounds_of_move(const GameState& state, const Outcome& outcome);
/// The open ways of the walker's cell.
Sounds sounds_of_ways(const GameState& state);
/// The goal, the balls and the pursuer that are in earshot, which sound continuously.
Sounds continuous_sounds(const GameState& state);
/// The pursuer's step, if it is in earshot.
Sounds sounds_of_pursuer(const GameState& state);

/// Each side of the focused cell in turn, clockwise.
Sounds sounds_of_sonar(const GameState& state);
/// One side, and then what lies that way, later if it is farther off.
Sounds sounds_of_looking(const GameState& state, Direction way);
Sound sound_of_beacon(const GameState& state);
/// For the nearest ball as the crow flies, of which there must be one.
Sound sound_of_ball(const GameState& state);

Sound sound_of(Piece piece);
Sound sound_of(Character character);
/// The quiet sounds of the open level's world, which are no cue and have no caption after the
/// first.
Sounds ambience_of(const GameState& state);
/// A chime for each star of a finished run, and in the Adventure the character's call.
Sounds sounds_of_stars(const GameState& state);

// The rules of a move's sounds, which the lessons follow too.
constexpr double strength_of_tried_way = 0.6;
constexpr Millis path_begins{320};
constexpr Millis path_gap{120};

}  // namespace smartmaze
