#pragma once

#include "model/state/game_state.hpp"

namespace smartmaze {

/// What stands above the maze during key help or a replay, or once a run is over. Otherwise none.
BannerText banner_of_run(const GameState& state);

/// How to go on from a run that is over.
std::string next_step_text(const GameState& state);

std::string stuck_text(const GameState& state);

/// What key help is, and how to leave it.
std::string key_help_text(const GameState& state);

/// How far a replay has got.
std::string describe_progress(const GameState& state);
std::string describe_speed(const ReplayState& playback);

}  // namespace smartmaze
