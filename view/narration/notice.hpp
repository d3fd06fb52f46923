#pragma once

#include "view/state.hpp"

namespace smartmaze {

/// What stands above the maze during a replay, or once a run is over. Otherwise none.
Notice notice_of_run(const State& state);

/// How to go on from a run that is over.
std::string way_on(const State& state);

std::string describe_speed(const Playback& playback);

}  // namespace smartmaze
