#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

void paint_snowy_fir(const Sketch& s) {
    s.line({0, 0.6}, {0, 0.9}, 0.14, 0x6F5140_rgb);
    for (const auto& [y, size] : {std::pair{0.1, 0.62}, {-0.32, 0.5}, {-0.68, 0.36}}) {
        const Sketch tier = s.at({0, y}, size);
        tier.shape({{0, -0.7}, {1, 1}, {-1, 1}}, 0x2D7A72_rgb);
        tier.shape({{0, -0.72}, {0.66, 0.42}, {0.25, 0.25}, {0, 0.5}, {-0.3, 0.25}, {-0.66, 0.42}},
                   Sketch::white);
    }
}

void glacier_prop(const Sketch& s, Random& random) {
    const auto kind = random.below(7);
    if (kind < 4) return paint_snowy_fir(s);
    if (kind < 6) return paint_crystals(s.at({0, 0.45}, 0.5), 0x74BDEB_rgb);
    s.disc({0, 0.58}, 0.36, Sketch::white);
    s.disc({0, 0.06}, 0.26, Sketch::white);
    s.line({-0.2, 0.28}, {0.2, 0.28}, 0.09, 0xE2483F_rgb);
    s.shape({{0, 0.04}, {0.3, 0.11}, {0, 0.13}}, 0xFF9430_rgb);
    for (const double x : {-0.09, 0.09}) s.disc({x, -0.02}, 0.03, Sketch::dark);
}

void glacier_floor(const Sketch& s, Random& random, Colour floor) {
    for (int i = 0; i < 3; ++i) {
        const Position drift = scattered(random, 0.65);
        s.stroke({drift - Position{0.18, 0}, drift + Position{0.18, 0}, 1.2}, 0.035,
                 mix(floor, 0x8FB8E0_rgb, 0.25));
    }
}

void glacier_wall_top(const Sketch& s, Random& random, const Curve& wall, Colour colour) {
    s.stroke(wall, 0.16, mix(colour, 0x9EE3FF_rgb, 0.5));
    for (const Position place : spaced_along(wall, 0.07))
        s.disc(place + scattered(random, 0.014) - Position{0.012, 0.03}, 0.048, 0xF2FAFF_rgb);
}

void glacier_wall_face(const Sketch& s, Random& random, Colour colour) {
    paint_blocks(s, random, mix(colour, 0x7FD8FF_rgb, 0.55), 3, 2);
    for (const Position glint : {Position{0.14, 0.36}, {0.62, 0.6}, {0.66, 0.18}, {0.2, 0.62}})
        s.line(glint, glint + Position{0.06, -0.06}, 0.008, 0xE6F7FF_rgb);
    for (int i = 0; i < 16; ++i) {
        const double x = (i + 0.5) / 16;
        s.shape({{x - 0.02, 0.04}, {x + 0.02, 0.04}, {x, between(random, 0.09, 0.2)}},
                0xE6F7FF_rgb);
        s.disc({x, 0.02}, 0.042, Sketch::white);
    }
}

void glacier_landmark(const Sketch& s) {
    for (const auto& [x, size] : {std::pair{0.5, 0.62}, {-0.55, 0.5}, {-0.05, 0.95}}) {
        const Sketch peak = s.at({x, 0.95}, size);
        peak.shape({{-0.95, 0}, {0, -2}, {0.95, 0}}, 0x7FA9DB_rgb);
        peak.shape({{0.2, 0}, {0, -2}, {0.95, 0}}, 0x5F88C2_rgb);
        peak.shape({{0, -2}, {0.4, -1.16}, {0.16, -1.3}, {0, -1.05}, {-0.17, -1.3}, {-0.4, -1.16}},
                   Sketch::white);
    }
}

}  // namespace

const Scenery glacier_scenery{0xC6DFF4_rgb,  0x3F86DB_rgb,     0xE9F5FF_rgb,      glacier_prop,
                              glacier_floor, glacier_wall_top, glacier_wall_face, glacier_landmark};

}  // namespace smartmaze
