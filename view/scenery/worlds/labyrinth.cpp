#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

constexpr Colour marble = 0xFBF3E2_rgb;

void paint_column(const Sketch& s) {
    s.box({-0.14, -0.5}, {0.14, 0.85}, marble);
    s.box({0.05, -0.5}, {0.14, 0.85}, 0xDDCFB4_rgb);
    for (const double y : {-0.6, 0.82}) s.box({-0.23, y}, {0.23, y + 0.13}, marble);
}

void labyrinth_prop(const Sketch& s, Random& random) {
    const auto kind = random.below(4);
    if (kind == 0) return paint_column(s);
    if (kind == 1) {
        s.line({0, 0.22}, {0, 0.84}, 0.22, 0xC8653A_rgb);
        s.disc({0, 0.56}, 0.28, 0xC8653A_rgb);
        s.line({-0.15, 0.12}, {0.15, 0.12}, 0.08, 0xC8653A_rgb);
        return s.line({-0.24, 0.54}, {0.24, 0.54}, 0.08, Sketch::dark);
    }
    s.line({0, 0.6}, {0, 0.9}, 0.09, 0x5A3E2C_rgb);
    s.shape({{0, -0.95},
             {0.2, -0.3},
             {0.25, 0.35},
             {0.12, 0.68},
             {-0.12, 0.68},
             {-0.25, 0.35},
             {-0.2, -0.3}},
            0x28584C_rgb);
}

void labyrinth_floor(const Sketch& s, Random& random, Colour floor) {
    for (int angle = 0; angle < 360; angle += 45)
        s.turned_by(angle).shape({{0, -0.62}, {0.1, -0.4}, {0, -0.18}, {-0.1, -0.4}},
                                 mix(floor, 0xC98F55_rgb, between(random, 0.1, 0.2)));
}

void labyrinth_wall_top(const Sketch& s, Random&, const Curve& wall, Colour colour) {
    s.stroke(wall, 0.15, mix(colour, 0xF09A5E_rgb, 0.45));
    for (const Position place : spaced_along(wall, 0.14)) s.disc(place, 0.024, marble);
}

void labyrinth_wall_face(const Sketch& s, Random& random, Colour colour) {
    paint_blocks(s, random, mix(colour, 0xE07E48_rgb, 0.5), 6, 3);
    s.box({0, 0.12}, {1, 0.24}, marble);
    // The Greek key, which has stood for the labyrinth since antiquity.
    constexpr std::array<Position, 7> key{
        {{1, 0.7}, {0, 0.7}, {0, 0}, {0.72, 0}, {0.72, 0.42}, {0.34, 0.42}, {0.34, 0.26}}};
    for (int i = -1; i < 10; ++i) {
        const Sketch turn = s.at({i * 0.1 + 0.015, 0.145}, 0.1);
        for (std::size_t n = 1; n < key.size(); ++n)
            turn.line(key.at(n - 1), key.at(n), 0.1, 0x27406E_rgb);
    }
}

void labyrinth_landmark(const Sketch& s) {
    for (const double x : {-0.66, -0.22, 0.22, 0.66}) paint_column(s.at({x, 0.2}, 0.68));
    s.box({-0.98, 0.82}, {0.98, 0.95}, 0xDDCFB4_rgb);
    s.shape({{-0.95, -0.2}, {-0.95, -0.34}, {0, -0.86}, {0.95, -0.34}, {0.95, -0.2}}, marble);
    s.shape({{-0.6, -0.37}, {0, -0.72}, {0.6, -0.37}}, 0xC8653A_rgb);
}

}  // namespace

const Scenery labyrinth_scenery{0x7F9E78_rgb,        0x3B3A86_rgb,      0xF7AE7C_rgb,
                                labyrinth_prop,      labyrinth_floor,   labyrinth_wall_top,
                                labyrinth_wall_face, labyrinth_landmark};

}  // namespace smartmaze
