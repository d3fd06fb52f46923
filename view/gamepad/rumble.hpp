#pragma once

#include <span>
#include <vector>

#include "view/sound/cues.hpp"

namespace smartmaze {

/// A stretch of a rumble. The motors' strengths are from 0 to 1.
struct Pulse {
    Millis length;
    double heavy = 0;
    double light = 0;
};

/// What the hands feel of the most pressing of these sounds. Empty for most.
std::vector<Pulse> rumble_for(std::span<const Sound> sounds);

}  // namespace smartmaze
