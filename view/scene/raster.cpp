#include "view/scene/raster.hpp"

#include <wx/image.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "view/scene/geometry.hpp"

namespace smartmaze {

Raster::Raster(int width, int height, Colour background)
    : width_{width}, height_{height}, pixels_(index_of(0, height), background) {}

/// Paints a shape within a box. depth(p) is how far a point is inside the shape, and negative
/// outside it; within half a pixel of the edge, that is how much of the pixel is covered.
template <class Depth>
void Raster::fill(Position least, Position most, Colour colour, Depth depth) {
    const auto within = [](double value, int size) {
        return static_cast<int>(std::clamp(value, 0.0, static_cast<double>(size)));
    };
    const int last_x = within(std::ceil(most.x), width_);
    const int last_y = within(std::ceil(most.y), height_);

    for (int y = within(least.y, height_); y < last_y; ++y) {
        for (int x = within(least.x, width_); x < last_x; ++x) {
            const double cover = depth(Position{x + 0.5, y + 0.5}) + 0.5;
            if (cover >= 1) {
                at(x, y) = colour;
            } else if (cover > 0) {
                at(x, y) = mix(at(x, y), colour, cover);
            }
        }
    }
}

void Raster::line(Position from, Position to, double width, Colour colour) {
    const double radius = width / 2;
    const Position least{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Position most{std::max(from.x, to.x), std::max(from.y, to.y)};
    const Position margin{radius, radius};

    fill(least - margin, most + margin, colour,
         [&](Position point) { return radius - distance_to_line(point, from, to); });
}

void Raster::disc(Position centre, double radius, Colour colour) {
    line(centre, centre, radius * 2, colour);
}

void Raster::polygon(std::span<const Position> corners, Colour colour) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Position::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Position::y);

    fill({left.x, top.y}, {right.x, bottom.y}, colour, [&](Position point) {
        double nearest = std::numeric_limits<double>::max();
        bool inside = false;
        Position a = corners.back();
        for (const Position b : corners) {
            nearest = std::min(nearest, distance_to_line(point, a, b));
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
                inside = !inside;
            }
            a = b;
        }
        return inside ? nearest : -nearest;
    });
}

wxImage Raster::as_image() {
    static_assert(sizeof(Colour) == 3, "wxImage takes three bytes a pixel");
    return {width_, height_, reinterpret_cast<unsigned char*>(pixels_.data()), true};
}

}  // namespace smartmaze
