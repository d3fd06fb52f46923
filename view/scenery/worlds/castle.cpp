#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

void paint_tower(const Sketch& s) {
    s.box({-0.3, -0.15}, {0.3, 0.95}, 0xC3C7D4_rgb);
    s.box({0.12, -0.15}, {0.3, 0.95}, 0xA3A8BA_rgb);
    s.line({0, -0.7}, {0, -1}, 0.025, Sketch::dark);
    s.shape({{0, -1}, {0.3, -0.92}, {0, -0.83}}, 0xFFC226_rgb);
    s.shape({{-0.42, -0.12}, {0, -0.78}, {0.42, -0.12}}, 0xC8424B_rgb);
    s.line({-0.03, 0.14}, {-0.03, 0.3}, 0.14, 0x3C3F55_rgb);
}

void castle_prop(const Sketch& s, Random& random) {
    if (random.below(4) == 0) return paint_tower(s);
    for (const Position wave : {Position{-0.5, 0.3}, {-0.15, 0.3}, {0.1, 0.65}})
        s.stroke({wave, wave + Position{0.35, 0}, -1.8}, 0.05, 0xA9D3EE_rgb);
}

void castle_wall_top(const Sketch& s, Random& random, const Curve& wall, Colour colour) {
    const std::vector<Position> joints = spaced_along(wall, 0.2);
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const Position along = unit(joints[i] - joints[i - 1]) * 0.012;
        const Position half = right_of(along) * 7;
        const Position a = joints[i - 1] + along;
        const Position b = joints[i] - along;
        s.shape({a - half, b - half, b + half, a + half},
                lighter(colour, between(random, 0.16, 0.38)));
    }
    for (const Position end : {wall.from, wall.to}) {
        s.disc(end, 0.145, lighter(colour, -0.15));
        s.disc(end, 0.12, lighter(colour, 0.45));
        s.disc(end, 0.065, lighter(colour, 0.1));
    }
}

void castle_wall_face(const Sketch& s, Random& random, Colour colour) {
    paint_blocks(s, random, colour, 6, 4);
    s.shape({{0.43, 0.06}, {0.57, 0.06}, {0.57, 0.3}, {0.5, 0.36}, {0.43, 0.3}}, 0xB93742_rgb);
    s.line({0.41, 0.06}, {0.59, 0.06}, 0.014, 0xFFC226_rgb);
    s.shape({{0.46, 0.22},
             {0.455, 0.15},
             {0.48, 0.18},
             {0.5, 0.14},
             {0.52, 0.18},
             {0.545, 0.15},
             {0.54, 0.22}},
            0xFFC226_rgb);
}

void castle_landmark(const Sketch& s) {
    paint_tower(s.at({0, -0.2}, 0.8));
    s.box({-0.7, 0.3}, {0.7, 0.95}, 0xAFB4C4_rgb);
    for (const double x : {-0.34, -0.07, 0.2}) s.box({x, 0.18}, {x + 0.14, 0.31}, 0xAFB4C4_rgb);
    for (const double x : {-0.68, 0.68}) paint_tower(s.at({x, 0.26}, 0.73));
    s.disc({0, 0.68}, 0.18, 0x5C4030_rgb);
    s.box({-0.18, 0.68}, {0.18, 0.95}, 0x5C4030_rgb);
}

}  // namespace

const Scenery castle_scenery{0x5B9BCB_rgb,     0x6F7FD0_rgb,    0xFBD9B8_rgb,     castle_prop,
                             paint_flagstones, castle_wall_top, castle_wall_face, castle_landmark};

}  // namespace smartmaze
