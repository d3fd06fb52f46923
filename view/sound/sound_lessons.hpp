#pragma once

#include <vector>

#include "view/sound/cues.hpp"

namespace smartmaze {

/// One line of "Learn the sounds".
struct SoundLesson {
    Label label;
    Sounds sounds;
};

/// Every cue, those of walking first.
std::vector<SoundLesson> sound_lessons();

}  // namespace smartmaze
