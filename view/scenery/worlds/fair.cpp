#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

constexpr std::array fair_colours{0xFF6B6B_rgb, 0xFFD23F_rgb, 0x4FB7F5_rgb, 0xB98CFF_rgb};

Colour any_fair_colour(Random& random) {
    return fair_colours.at(random.below(fair_colours.size()));
}

void fair_prop(const Sketch& s, Random& random) {
    if (random.below(3) == 0) {
        const Colour stripes = any_fair_colour(random);
        for (int i = 0; i < 5; ++i) {
            const double x = -0.7 + 0.28 * i;
            s.shape({{0, -0.45}, {x + 0.28, 0.25}, {x + 0.28, 0.9}, {x, 0.9}, {x, 0.25}},
                    i % 2 == 0 ? stripes : Sketch::white);
        }
        return s.shape({{0, 0.35}, {0.2, 0.9}, {-0.2, 0.9}}, 0x53365E_rgb);
    }
    for (const Position balloon : {Position{-0.26, -0.05}, {0.26, 0}, {0, -0.32}}) {
        s.line(balloon, {0, 0.9}, 0.02, Sketch::white);
        s.disc(balloon, 0.23, any_fair_colour(random));
        s.disc(balloon - Position{0.08, 0.08}, 0.05, Sketch::white);
    }
}

void fair_floor(const Sketch& s, Random& random, Colour floor) {
    for (int i = 0; i < 9; ++i) {
        const Position place = scattered(random, 0.85);
        const Position end = place + scattered(random, 0.06);
        s.line(place, end, 0.05, mix(floor, any_fair_colour(random), 0.4));
    }
}

void fair_wall_top(const Sketch& s, Random&, const Curve& wall, Colour colour) {
    s.stroke(wall, 0.15, lighter(colour, 0.22));
    for (const Position lamp : spaced_along(wall, 0.25)) {
        s.disc(lamp, 0.055, mix(colour, 0xFFE58A_rgb, 0.6));
        s.disc(lamp, 0.033, 0xFFFBE0_rgb);
    }
}

void fair_wall_face(const Sketch& s, Random&, Colour colour) {
    for (std::size_t i = 0; i < fair_colours.size(); ++i) {
        const double x = static_cast<double>(i) / 4;
        s.box({x, 0}, {x + 0.125, 0.72}, 0xFFF0F0_rgb);
        s.box({x + 0.125, 0}, {x + 0.25, 0.72}, lighter(colour, 0.2));
        s.shape({{x + 0.04, 0.06}, {x + 0.21, 0.06}, {x + 0.125, 0.2}}, fair_colours.at(i));
    }
    s.line({0, 0.06}, {1, 0.06}, 0.008, Sketch::dark);
}

void fair_landmark(const Sketch& s) {
    const Position hub{0, -0.15};
    for (const double x : {-0.4, 0.4}) s.line(hub, {x, 0.92}, 0.08, 0x8A4A78_rgb);
    for (std::size_t i = 0; i < 8; ++i) {
        const Position car = hub + unit_towards(static_cast<int>(i) * 45) * 0.7;
        s.line(hub, car, 0.03, Sketch::white);
        s.stroke({car, hub + unit_towards(static_cast<int>(i + 1) * 45) * 0.7, 0.785}, 0.05,
                 Sketch::white);
    }
    for (std::size_t i = 0; i < 8; ++i)
        s.disc(hub + unit_towards(static_cast<int>(i) * 45) * 0.7, 0.14,
               fair_colours.at(i % fair_colours.size()));
    s.disc(hub, 0.1, 0xFFD23F_rgb);
}

}  // namespace

const Scenery fair_scenery{0x62BFA8_rgb, 0x7F6BD6_rgb,  0xFFD6E2_rgb,   fair_prop,
                           fair_floor,   fair_wall_top, fair_wall_face, fair_landmark};

}  // namespace smartmaze
