#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

Colour any_gem(Random& random) {
    constexpr std::array gems{0x4FD6E0_rgb, 0xC77DFF_rgb, 0xFF8FC2_rgb};
    return gems.at(random.below(gems.size()));
}

void paint_boulder(const Sketch& s, Random& random, Colour colour) {
    std::array<Position, 7> corners;
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners.at(i) = unit_towards(static_cast<int>(i) * 51) * between(random, 0.8, 1.1);
    s.shape(corners, colour);
    s.at({-0.12, -0.2}, 0.6).shape(corners, lighter(colour, 0.12));
}

void caves_prop(const Sketch& s, Random& random) {
    if (random.below(2) == 0) return paint_crystals(s.at({0, 0.3}, 0.65), any_gem(random));
    paint_boulder(s.at({0, 0.55}, 0.42), random, 0x3D3355_rgb);
}

void caves_floor(const Sketch& s, Random& random, Colour floor) {
    for (int i = 0; i < 6; ++i) {
        const Position place = scattered(random, 0.85);
        paint_boulder(s.at(place, between(random, 0.04, 0.1)), random, lighter(floor, -0.13));
    }
}

void caves_wall_top(const Sketch& s, Random& random, const Curve& wall, Colour colour) {
    for (const Position place : spaced_along(wall, 0.16)) {
        const Colour rock = lighter(colour, between(random, 0, 0.2));
        paint_boulder(s.at(place + scattered(random, 0.015), 0.13), random, rock);
    }
    if (random.below(4) == 0)
        paint_crystals(s.at(wall.middle() - Position{0, 0.04}, 0.11), any_gem(random));
}

void caves_wall_face(const Sketch& s, Random& random, Colour colour) {
    for (int i = 0; i < 110; ++i) {
        const Position place{between(random, 0, 1), between(random, 0, 0.72)};
        const Colour rock = lighter(colour, between(random, 0, 0.3));
        for (const double repeat : {-1.0, 0.0, 1.0}) {
            Random same = random;
            paint_boulder(s.at(place + Position{repeat, 0}, 0.085), same, rock);
        }
    }
    for (const Position place : {Position{0.25, 0.64}, {0.72, 0.3}})
        paint_crystals(s.at(place, 0.07), any_gem(random));
}

void caves_landmark(const Sketch& s) {
    s.shape({{-1, 0.95}, {-0.8, 0}, {-0.4, -0.62}, {0.1, -0.8}, {0.62, -0.4}, {1, 0.95}},
            0x6B5B8A_rgb);
    s.shape({{-0.5, 0.95},
             {-0.42, 0.15},
             {-0.2, -0.12},
             {-0.1, 0.15},
             {0, -0.2},
             {0.14, 0.1},
             {0.24, -0.1},
             {0.44, 0.2},
             {0.5, 0.95}},
            0x171126_rgb);
    paint_crystals(s.at({-0.62, 0.62}, 0.36), 0x4FD6E0_rgb);
    paint_crystals(s.at({0.6, 0.56}, 0.42), 0xFF8FC2_rgb);
}

}  // namespace

const Scenery caves_scenery{0x261F3A_rgb, 0x090612_rgb,   0x171126_rgb,    caves_prop,
                            caves_floor,  caves_wall_top, caves_wall_face, caves_landmark};

}  // namespace smartmaze
