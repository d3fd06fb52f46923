#pragma once

#include <cstdint>
#include <vector>

namespace smartmaze {

/// A byte for each pixel, row by row from the top. 0 is black, and what was transparent is white.
struct GreyPicture {
    int width;
    int height;
    std::vector<std::uint8_t> pixels;
};

}  // namespace smartmaze
