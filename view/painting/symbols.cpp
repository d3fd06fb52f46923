#include "view/painting/symbols.hpp"

#include <algorithm>
#include <numbers>
#include <string>

namespace smartmaze {
namespace {

constexpr double half = std::numbers::pi;

/// In a box 6 wide and 10 high.
std::vector<Curve> strokes_of(char digit) {
    const auto loop = [](double y, double radius, std::vector<Curve> more) {
        more.push_back({{3 - radius, y}, {3 + radius, y}, half});
        more.push_back({{3 + radius, y}, {3 - radius, y}, half});
        return more;
    };
    switch (digit) {
    case '1': return {{{1.2, 2}, {3.6, 0}}, {{3.6, 0}, {3.6, 10}}};
    case '2':
        return {{{0.2, 2.8}, {5.8, 2.8}, half},
                {{5.8, 2.8}, {5, 4.8}, 0.8},
                {{5, 4.8}, {0, 10}},
                {{0, 10}, {6, 10}}};
    case '3':
        return {{{0.6, 0}, {5.6, 0}},
                {{5.6, 0}, {2.8, 4}},
                {{2.8, 4}, {2.8, 10}, half},
                {{2.8, 10}, {0.2, 8.5}, 1.05}};
    case '4': return {{{4.5, 10}, {4.5, 0}}, {{4.5, 0}, {0, 7}}, {{0, 7}, {6, 7}}};
    case '5':
        return {{{5.4, 0}, {1, 0}},
                {{1, 0}, {0.6, 4}},
                {{0.6, 4}, {3, 4}},
                {{3, 4}, {3, 10}, half},
                {{3, 10}, {0.4, 10}}};
    case '6': return loop(7, 3, {{{0, 7}, {4.4, 0}, 1.12}});
    case '7': return {{{0, 0}, {6, 0}}, {{6, 0}, {2, 10}}};
    case '8': return loop(2.3, 2.3, loop(7.3, 2.7, {}));
    case '9': return loop(3, 3, {{{6, 3}, {1.6, 10}, 1.12}});
    default:
        return {{{0, 3}, {6, 3}, half}, {{6, 3}, {6, 7}}, {{6, 7}, {0, 7}, half}, {{0, 7}, {0, 3}}};
    }
}

/// It points up, or with a negative radius down.
void paint_triangle(Surface& surface, Position centre, double radius, Colour colour) {
    surface.polygon(
        std::array{centre + unit_towards(0) * radius, centre + unit_towards(120) * radius,
                   centre + unit_towards(240) * radius},
        colour);
}

}  // namespace

void paint_star(Surface& surface, Position centre, double radius, Colour colour) {
    std::array<Position, 10> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double reach = i % 2 == 0 ? radius : radius * 0.5;
        corners[i] = centre + unit_towards(static_cast<int>(i) * 36) * reach;
    }
    surface.polygon(corners, colour);
}

void StairsSign::paint(Surface& surface, Position centre, double radius, Colour ink,
                       Colour paper) const {
    const double size = up && down ? radius * 0.66 : radius;
    const Position shift{0, up && down ? size * 0.62 : -size * 0.12};
    if (up) paint_triangle(surface, centre - shift, size, ink);
    if (down) {
        paint_triangle(surface, centre + shift, -size, ink);
        paint_triangle(surface, centre + shift, -std::clamp(size - 2, 0.0, size * 0.55), paper);
    }
}

void paint_number(Surface& surface, int number, Position centre, double height, Colour colour) {
    constexpr double pitch = 8.5;
    const std::string digits = std::to_string(number);
    const double scale = height / 10;
    const double width = static_cast<double>(digits.size() - 1) * pitch + 6;

    Placement placement{scale, centre - Position{width / 2, 5} * scale};
    for (const char digit : digits) {
        for (const Curve& curve : strokes_of(digit))
            surface.stroke(placement.of(curve), std::max(1.0, scale * 1.5), colour);
        placement.origin.x += pitch * scale;
    }
}

}  // namespace smartmaze
