#pragma once

#include <string_view>

namespace smartmaze {

/// A JPEG's Exif orientation: how to turn its pixels to show it upright.
struct Orientation {
    bool mirrored = false;  ///< Left to right, before any turn.
    int quarter_turns = 0;  ///< Clockwise, to stand the picture upright.

    friend bool operator==(Orientation, Orientation) = default;
};

Orientation orientation_of(std::string_view jpeg);

}  // namespace smartmaze
