#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

void paint_comb_cell(const Sketch& s, Colour colour) {
    std::array<Position, 6> corners;
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners.at(i) = unit_towards(static_cast<int>(i) * 60);
    s.shape(corners, colour);
}

void paint_bee(const Sketch& s) {
    for (const double x : {-0.25, 0.2}) s.line({0, -0.2}, {x, -0.62}, 0.45, 0xF3FBFF_rgb);
    s.outlined([](const Sketch& part) { part.line({-0.3, 0}, {0.3, 0}, 0.85, 0xFFD83D_rgb); });
    for (const double x : {0.0, 0.34}) s.line({x, -0.34}, {x, 0.34}, 0.17, Sketch::dark);
    s.disc({-0.42, -0.06}, 0.08, Sketch::dark);
}

void hive_prop(const Sketch& s, Random& random) {
    if (random.below(3) == 0)
        return paint_bee((random.below(2) == 0 ? s : s.mirrored()).at({}, 0.5));
    for (const Position place : {Position{-0.33, 0.55}, {0.33, 0.55}, {0, -0.02}}) {
        paint_comb_cell(s.at(place, 0.38), 0xC98514_rgb);
        paint_comb_cell(s.at(place, 0.3), mix(0xF2AE2A_rgb, 0xFFDD70_rgb, between(random, 0, 1)));
    }
}

void hive_floor(const Sketch& s, Random& random, Colour floor) {
    paint_comb_cell(s.at({}, 0.98), lighter(floor, between(random, 0.15, 0.45)));
}

void hive_wall_top(const Sketch& s, Random& random, const Curve& wall, Colour colour) {
    s.stroke(wall, 0.15, mix(colour, 0xFFB82E_rgb, 0.55));
    s.at({-0.012, -0.025})
        .line(wall.at(0.25), wall.at(between(random, 0.45, 0.75)), 0.035, 0xFFE7A0_rgb);
}

void hive_wall_face(const Sketch& s, Random& random, Colour colour) {
    constexpr int across = 6;
    for (int row = 0; row < 6; ++row) {
        for (int i = 0; i < across; ++i) {
            const Colour honey =
                mix(mix(colour, 0xF5A81C_rgb, 0.6), 0xFFD95E_rgb, between(random, 0, 1));
            for (const double repeat : {0.0, 1.0}) {
                const Sketch cell =
                    s.at({(i + 0.5 * (row % 2)) / across + repeat, row * 0.144}, 0.084);
                paint_comb_cell(cell, honey);
                cell.line({-0.55, -0.1}, {-0.3, -0.5}, 0.13, lighter(honey, 0.55));
            }
        }
    }
}

void hive_landmark(const Sketch& s) {
    for (const auto& [y, half] :
         {std::pair{0.74, 0.5}, {0.4, 0.54}, {0.06, 0.47}, {-0.28, 0.33}, {-0.58, 0.1}}) {
        s.line({-half, y}, {half, y}, 0.44, 0xB9730F_rgb);
        s.line({-half, y - 0.03}, {half, y - 0.03}, 0.35, 0xFFD35C_rgb);
    }
    s.disc({0, 0.6}, 0.2, 0x5A3410_rgb);
    paint_bee(s.at({0.74, -0.62}, 0.26));
}

}  // namespace

const Scenery hive_scenery{0xE3A02B_rgb, 0xF5A93B_rgb,  0xFFF1C4_rgb,   hive_prop,
                           hive_floor,   hive_wall_top, hive_wall_face, hive_landmark};

}  // namespace smartmaze
