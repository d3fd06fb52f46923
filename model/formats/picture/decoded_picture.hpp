#pragma once

#include <algorithm>
#include <vector>
#include "model/formats/picture/grey_picture.hpp"
#include "model/progress.hpp"
#include "model/settings/colour.hpp"
#include "model/topology/geometry.hpp"

namespace smartmaze {

/// A picture in colour, row by row from the top. What was transparent is white.
struct DecodedPicture {
    int width;
    int height;
    std::vector<Colour> pixels;
};

GreyPicture to_grey(const DecodedPicture& picture, const Progress& progress = Progress::none());

/// The pixel at fractions of a picture's width and height, or the nearest one.
template <class Picture>
auto pixel_at_fraction(const Picture& picture, Position fractions) {
    const auto index = [](double fraction, int size) {
        return static_cast<std::size_t>(std::clamp(fraction * size, 0.0, size - 1.0));
    };
    return picture
        .pixels[index(fractions.y, picture.height) * static_cast<std::size_t>(picture.width) +
                index(fractions.x, picture.width)];
}

/// A picture that may show a maze.
struct PagePicture {
    GreyPicture grey;          ///< Every pixel, since a wall may be only one wide.
    DecodedPicture colour;     ///< No larger than a screen can use.
    bool lacks_parts = false;  ///< Its file has shapes that could not be drawn.
};

}  // namespace smartmaze
