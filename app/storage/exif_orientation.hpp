#pragma once

#include <string_view>

namespace smartmaze {

/// How a camera was held, which it notes in a JPEG in place of turning the pixels.
struct Orientation {
    bool mirrored = false;  ///< Left to right, before any turn.
    int quarter_turns = 0;  ///< Clockwise, to stand the picture upright.

    friend bool operator==(Orientation, Orientation) = default;
};

Orientation orientation_of(std::string_view jpeg);

}  // namespace smartmaze
