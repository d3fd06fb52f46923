#pragma once

#include <compare>

#include "view/sound/cues.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze {

/// All that decides a cue's samples.
struct ClipId {
    Cue cue;
    std::size_t eighth = 0;  ///< The direction, for a cue that tells it by note.
    int beats = 1;           ///< How many times it sounds, for one that tells it by pitch.
    Seed take = 0;
    std::size_t variant = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the comparisons with 0 for pointers.
    friend auto operator<=>(const ClipId&, const ClipId&) = default;
};

Clip synthesize(ClipId id);

}  // namespace smartmaze
