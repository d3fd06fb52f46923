#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

Colour any_petals(Random& random) {
    constexpr std::array petals{0xFFFFFF_rgb, 0xFFB3CF_rgb, 0xFFE66B_rgb, 0xCDB8FF_rgb};
    return petals.at(random.below(petals.size()));
}

void paint_apple_tree(const Sketch& s) {
    s.line({0, 0.1}, {0, 0.88}, 0.22, 0x8A5A35_rgb);
    for (const auto& [lift, green] : {std::pair{0.0, 0x2F8A43_rgb}, {0.08, 0x4BAA52_rgb}}) {
        for (const Position bough : {Position{-0.42, -0.05}, {0.42, -0.05}, {0, -0.48}, {0, 0}})
            s.disc(bough - Position{lift / 2, lift}, 0.47 - lift, green);
    }
    for (const Position apple : {Position{-0.45, -0.1}, {0.05, -0.55}, {0.4, -0.02}, {-0.02, 0.05}})
        s.disc(apple, 0.075, 0xF0503C_rgb);
}

void garden_prop(const Sketch& s, Random& random) {
    if (random.below(3) == 0) return paint_apple_tree(s);
    const Colour petals = any_petals(random);
    for (const double x : {-0.45, 0.0, 0.45}) {
        const Position head{x, between(random, 0.1, 0.5)};
        s.line({x * 0.7, 0.9}, head, 0.05, 0x3E9445_rgb);
        paint_flower(s.at(head, 0.19), petals);
    }
}

void garden_floor(const Sketch& s, Random& random, Colour floor) {
    for (int i = 0; i < 12; ++i) {
        const Position place = scattered(random, 0.92);
        s.disc(place, between(random, 0.015, 0.05), lighter(floor, i % 2 == 0 ? -0.08 : 0.4));
    }
}

void garden_wall_top(const Sketch& s, Random& random, const Curve& wall, Colour colour) {
    for (const Position place : spaced_along(wall, 0.11))
        s.disc(place + scattered(random, 0.03), 0.105, colour);
    for (const double light : {0.14, 0.3}) {
        for (const Position place : spaced_along(wall, 0.1 + light / 5))
            s.disc(place + scattered(random, 0.045) - Position{0.01, 0.02}, 0.085 - light / 6,
                   mix(colour, 0xA5E05A_rgb, light * 1.5));
    }
    if (random.below(2) != 0) return;
    const Position place = wall.at(between(random, 0.25, 0.75));
    paint_flower(s.at(place, 0.045), any_petals(random));
}

void garden_wall_face(const Sketch& s, Random& random, Colour colour) {
    constexpr int leaves = 900;
    for (int i = 0; i < leaves; ++i) {
        const Position place{between(random, 0, 1), between(random, 0, 0.72)};
        const Position tip = scattered(random, 0.02);
        const Colour green = mix(colour, 0xA5E05A_rgb, between(random, 0, 0.65) * i / leaves);
        for (const double repeat : {-1.0, 0.0, 1.0})
            s.at(place + Position{repeat, 0}).line({}, tip, 0.034, green);
    }
    for (const Position place : {Position{0.15, 0.2}, {0.42, 0.5}, {0.63, 0.14}, {0.86, 0.4}})
        paint_flower(s.at(place, 0.028), any_petals(random));
}

void garden_landmark(const Sketch& s) {
    paint_apple_tree(s.at({0.68, 0.4}, 0.6));
    s.box({0.02, -0.8}, {0.2, -0.3}, 0xA8553C_rgb);
    s.box({-0.78, -0.05}, {0.38, 0.95}, 0xFFF4DC_rgb);
    s.shape({{-0.96, 0}, {-0.2, -0.86}, {0.56, 0}}, 0xDB5A42_rgb);
    s.disc({-0.2, -0.3}, 0.13, 0xFFE9A0_rgb);
    s.box({-0.6, 0.36}, {-0.3, 0.95}, 0x8A5A35_rgb);
    s.box({-0.1, 0.24}, {0.22, 0.56}, 0x8FD0F5_rgb);
}

}  // namespace

const Scenery garden_scenery{0x9BD36E_rgb, 0x5DB2F2_rgb,    0xE2F4FA_rgb,     garden_prop,
                             garden_floor, garden_wall_top, garden_wall_face, garden_landmark};

}  // namespace smartmaze
