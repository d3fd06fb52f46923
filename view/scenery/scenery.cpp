#include "view/scenery/scenery.hpp"

#include <algorithm>

namespace smartmaze {

const Scenery& scenery_of(World world) {
    // In the order of World.
    static constexpr std::array all{&garden_scenery, &castle_scenery, &glacier_scenery,
                                    &hive_scenery,   &caves_scenery,  &labyrinth_scenery,
                                    &fair_scenery};
    return *all.at(static_cast<std::size_t>(world));
}

double between(Random& random, double least, double most) {
    return least + (most - least) * random.below(1000) / 1000.0;
}

Position scattered(Random& random, double reach) {
    return {between(random, -reach, reach), between(random, -reach, reach)};
}

std::vector<Position> spaced_along(const Curve& curve, double spacing) {
    const double length = length_of(curve.middle() - curve.from) * 2;
    const int gaps = std::max(1, static_cast<int>(std::lround(length / spacing)));
    std::vector<Position> places;
    for (int i = 0; i <= gaps; ++i) places.push_back(curve.at(1.0 * i / gaps));
    return places;
}

Colour lighter(Colour colour, double share) {
    return mix(colour, share > 0 ? Sketch::white : 0x100A1C_rgb, std::abs(share));
}

void paint_flower(const Sketch& sketch, Colour petals) {
    for (int angle = 0; angle < 360; angle += 72)
        sketch.disc(unit_towards(angle) * 0.6, 0.42, petals);
    sketch.disc({}, 0.34, 0xF7A81B_rgb);
}

void paint_blocks(const Sketch& sketch, Random& random, Colour wall, int courses, int per_course) {
    const Position size{1.0 / per_course, 0.72 / courses};
    const Position joint{0.006, 0.006};
    sketch.box({0, 0}, {1, 0.72}, lighter(wall, -0.25));
    for (int course = 0; course < courses; ++course) {
        for (int i = 0; i < per_course; ++i) {
            const Colour block = lighter(wall, between(random, 0.1, 0.32));
            // A block that passes the right edge comes in again at the left.
            for (const double repeat : {-1.0, 0.0}) {
                const Position corner{(i + 0.5 * (course % 2)) * size.x + repeat, course * size.y};
                sketch.box(corner + joint, corner + size - joint, block);
                sketch.box(corner + joint, corner + Position{size.x - joint.x, 0.018},
                           lighter(block, 0.2));
            }
        }
    }
}

void paint_flagstones(const Sketch& sketch, Random& random, Colour floor) {
    for (const Position centre : {Position{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}})
        sketch.box(centre - Position{0.46, 0.46}, centre + Position{0.46, 0.46},
                   lighter(floor, between(random, 0.12, 0.45)));
}

void paint_crystals(const Sketch& sketch, Colour colour) {
    for (const auto& [angle, size] : {std::pair{-32.0, 0.62}, {30.0, 0.74}, {-3.0, 1.0}}) {
        const Sketch crystal = sketch.at({0, 0.9}, size).turned_by(angle);
        crystal.shape({{-0.16, 0}, {-0.3, -1.35}, {0, -1.85}, {0.3, -1.35}, {0.16, 0}}, colour);
        crystal.shape({{-0.16, 0}, {-0.3, -1.35}, {0, -1.85}, {0, 0}}, lighter(colour, 0.45));
    }
}

}  // namespace smartmaze
