#pragma once

#include <vector>
#include "model/formats/picture/grey_picture.hpp"
#include "model/settings/colour.hpp"

namespace smartmaze {

/// A picture in colour, row by row from the top. What was transparent is white.
struct DecodedPicture {
    int width;
    int height;
    std::vector<Colour> pixels;
};

/// A picture that may show a maze.
struct PagePicture {
    GreyPicture grey;          ///< Every pixel, since a wall may be only one wide.
    DecodedPicture colour;     ///< No larger than a screen can use.
    bool lacks_parts = false;  ///< Its file has shapes that could not be drawn.
};

}  // namespace smartmaze
