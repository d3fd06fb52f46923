#pragma once

#include <vector>

#include "view/sound/note.hpp"

namespace smartmaze {

/// The built-in music: a slow pentatonic tune over broken chords, worked out as it is played.
class Tune {
public:
    Tune();

    /// The next samples. It goes round and round.
    void render(std::span<float> samples);

private:
    std::vector<Note> notes_;
    std::size_t frame_ = 0;
};

}  // namespace smartmaze
