#pragma once

#include <string>
#include <vector>

#include "model/topology/topology.hpp"

namespace smartmaze {

// clang-format off
enum class Cue {
    step, bump, junction, dead_end, goal, sonar, beacon, pass, undo, ball, ball_nearby, pursuer,
    tick, lost, building
};
// clang-format on

/// One side of a cell, as the sonar finds it.
struct Echo {
    Bearing bearing;
    bool open;
};

struct Sound {
    Cue cue;
    Position towards{};          ///< Where its cause lies, in cells.
    std::vector<Echo> echoes{};  ///< For the sonar, clockwise from the top.
    std::string detail{};        ///< What it tells, for its caption.
    double strength = 1;         ///< Less for what is farther off.
};

/// A sound in words, for those who do not hear it.
std::string caption_of(const Sound& sound);

/// Left and right samples in turn, at full volume. Left and right are told by pan, and up and
/// down by pitch. In mono the beacon counts instead: one beep in line, two left, three right.
std::vector<float> synthesize(const Sound& sound, bool mono);

}  // namespace smartmaze
