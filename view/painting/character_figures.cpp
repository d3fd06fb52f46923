#include "view/painting/character_figures.hpp"

namespace smartmaze {

namespace {

constexpr Colour blush = 0xFFA9B8_rgb;
constexpr Colour cream = 0xFFF6E6_rgb;
constexpr Colour beak = 0xFFAA2B_rgb;
constexpr Colour star_gold = 0xFFD23F_rgb;

/// Calls `paint` for the right half of a figure, and again in a mirror for the left.
template <class Paint>
void both_sides(const Sketch& sketch, Paint paint) {
    paint(sketch);
    paint(sketch.mirrored());
}

void paint_eye(const Sketch& sketch, Position centre, double radius = 0.085) {
    sketch.disc(centre, radius, Sketch::dark);
    sketch.disc(centre + Position{0.25, -0.35} * radius, radius * 0.35, Sketch::white);
}

void paint_muzzle(const Sketch& half, Colour nose) {
    paint_eye(half, {0.22, -0.02});
    half.disc({0.37, 0.17}, 0.075, blush);
    half.stroke({{0, 0.18}, {0.14, 0.22}, -2}, 0.035, Sketch::dark);
    half.disc({0, 0.12}, 0.055, nose);
}

/// What sets one character apart. Ears and faces are right halves about the centre of the head. A
/// tail begins at the origin and goes to the right.
struct Looks {
    Colour coat;
    Colour belly;
    Colour feet;
    void (*ear)(const Sketch&, Colour coat);
    void (*face)(const Sketch&);
    void (*tail)(const Sketch&, Colour coat);
};

void pointed_ear(const Sketch& s, Colour coat) {
    s.shape({{0.1, -0.45}, {0.52, -0.78}, {0.52, -0.1}}, coat);
    s.shape({{0.28, -0.45}, {0.45, -0.6}, {0.45, -0.3}}, blush);
}

void short_tail(const Sketch& s, Colour coat) {
    s.disc({0.1, 0}, 0.17, coat);
}

const Looks& looks_of(Character character) {
    // In the order of Character.
    static constexpr std::array<Looks, character_names.size()> looks{{
        {Sketch::white, 0xFFE9EC_rgb, Sketch::white,
         [](const Sketch& s, Colour coat) {
             s.line({0.2, -0.4}, {0.29, -0.92}, 0.27, coat);
             s.line({0.22, -0.55}, {0.285, -0.9}, 0.11, blush);
         },
         [](const Sketch& s) { paint_muzzle(s, 0xF0728C_rgb); }, short_tail},
        {0xAEB4C2_rgb, cream, cream, pointed_ear,
         [](const Sketch& s) {
             for (const double x : {0.0, 0.15})
                 s.line({x, -0.44}, {x * 0.8, -0.28}, 0.06, 0x6B7286_rgb);
             for (const double y : {0.06, 0.24})
                 s.line({0.42, 0.14}, {0.64, y}, 0.025, Sketch::dark);
             paint_muzzle(s, 0xF0728C_rgb);
         },
         [](const Sketch& s, Colour coat) {
             s.stroke({{}, {0.42, -0.45}, -1.9}, 0.15, coat);
         }},
        {0x74CE55_rgb, 0xE7F8B8_rgb, 0x58B440_rgb,
         [](const Sketch& s, Colour coat) {
             s.disc({0.3, -0.42}, 0.25, coat);
         },
         [](const Sketch& s) {
             s.disc({0.28, -0.42}, 0.17, Sketch::white);
             paint_eye(s, {0.27, -0.4}, 0.1);
             s.stroke({{0, 0.24}, {0.32, 0.08}, -0.9}, 0.045, Sketch::dark);
             s.disc({0.38, -0.04}, 0.07, blush);
         },
         [](const Sketch&, Colour) {}},
        {0x39425E_rgb, Sketch::white, beak,
         [](const Sketch& s, Colour coat) {
             s.line({0, -0.5}, {0.08, -0.66}, 0.07, coat);
         },
         [](const Sketch& s) {
             s.line({0.19, -0.06}, {0.15, 0.16}, 0.46, Sketch::white);
             paint_eye(s, {0.21, -0.04});
             s.shape({{-0.13, 0.08}, {0.13, 0.08}, {0, 0.27}}, beak);
         },
         short_tail},
        {0xAD7B4E_rgb, 0xF2DBB4_rgb, beak,
         [](const Sketch& s, Colour coat) {
             s.shape({{0.12, -0.48}, {0.58, -0.66}, {0.5, -0.15}}, coat);
         },
         [](const Sketch& s) {
             s.disc({0.23, -0.03}, 0.24, cream);
             paint_eye(s, {0.22, -0.03}, 0.125);
             s.shape({{-0.09, 0.1}, {0.09, 0.1}, {0, 0.32}}, beak);
         },
         short_tail},
        {0xF58634_rgb, cream, 0x5A3A2A_rgb, pointed_ear,
         [](const Sketch& s) {
             s.line({0.3, 0.2}, {0.02, 0.3}, 0.34, cream);
             paint_muzzle(s, Sketch::dark);
         },
         [](const Sketch& s, Colour coat) {
             s.line({0.1, 0}, {0.34, -0.24}, 0.36, coat);
             s.disc({0.42, -0.36}, 0.15, cream);
         }},
        {0xA880EA_rgb, 0xFFE39A_rgb, 0x8A5FD6_rgb,
         [](const Sketch& s, Colour) {
             s.shape({{0.14, -0.48}, {0.4, -0.85}, {0.38, -0.34}}, cream);
             s.shape({{0.3, 0.62}, {0.85, 0.1}, {0.98, 0.62}, {0.76, 0.54}, {0.62, 0.8}},
                     0x6FD6C4_rgb);
         },
         [](const Sketch& s) {
             s.line({0, 0.24}, {0.14, 0.24}, 0.34, 0xCDB4F7_rgb);
             s.disc({0.11, 0.2}, 0.035, Sketch::dark);
             paint_eye(s, {0.23, -0.07});
         },
         [](const Sketch& s, Colour coat) {
             s.shape({{0, -0.14}, {0.6, 0.1}, {0, 0.18}}, coat);
         }},
    }};
    return looks.at(static_cast<std::size_t>(character));
}

}  // namespace

void paint_character(const Sketch& sketch, Character character, Stance stance) {
    const Looks& looks = looks_of(character);
    const Sketch ground = stance.look.x > 0 ? sketch.mirrored() : sketch;
    const double aside = -std::abs(stance.look.x);
    const bool shows_back = stance.look.y < -0.8;
    const Position hop{0, -0.14 * std::abs(stance.stride)};
    const Position head{aside * 0.06, -0.14};
    const Sketch body = ground.at(hop);

    body.outlined([&](const Sketch& s) {
        if (!shows_back) looks.tail(s.at({0.3, 0.62}), looks.coat);
        for (const double side : {-1.0, 1.0}) {
            const Position foot{0.2 * side + aside * (0.06 + 0.2 * side * stance.stride),
                                0.86 + 0.07 * side * stance.stride};
            s.line(foot - Position{0.04, 0}, foot + Position{0.04, 0}, 0.2, looks.feet);
        }
        both_sides(s.at(head), [&](const Sketch& half) { looks.ear(half, looks.coat); });
        both_sides(s, [&](const Sketch& half) {
            half.line({0.3, 0.42}, {0.45, 0.58}, 0.17, looks.coat);
        });
        s.disc({0, 0.5}, 0.37, looks.coat);
    });
    if (!shows_back) body.disc({aside * 0.1, 0.58}, 0.23, looks.belly);
    body.outlined([&](const Sketch& s) { s.disc(head, 0.53, looks.coat); }, 0.05);
    if (shows_back)
        return body.at({-0.1, 0.66})
            .outlined([&](const Sketch& s) { looks.tail(s, looks.coat); }, 0.04);
    both_sides(body.at(head + Position{aside * 0.1, 0}, 1 + aside * 0.08), looks.face);
}

void paint_minotaur(const Sketch& sketch) {
    constexpr Colour hide = 0x9A6240_rgb;
    sketch.outlined([&](const Sketch& s) {
        both_sides(s, [&](const Sketch& half) {
            half.line({0.24, 0.6}, {0.28, 0.86}, 0.26, 0x4D3022_rgb);
            half.line({0.42, 0.24}, {0.72, 0.56}, 0.3, hide);
            half.stroke({{0.4, -0.55}, {0.8, -0.95}, -1.7}, 0.17, cream);
            half.line({0.5, -0.3}, {0.7, -0.24}, 0.17, hide);
        });
        s.disc({0, 0.36}, 0.48, hide);
    });
    sketch.line({-0.34, 0.66}, {0.34, 0.66}, 0.2, 0xD23B2E_rgb);
    sketch.outlined([&](const Sketch& s) { s.disc({0, -0.26}, 0.5, hide); }, 0.05);
    sketch.line({-0.14, 0.02}, {0.14, 0.02}, 0.4, 0xE9BC96_rgb);
    both_sides(sketch, [](const Sketch& half) {
        half.disc({0.21, -0.34}, 0.12, Sketch::white);
        paint_eye(half, {0.19, -0.32}, 0.07);
        half.line({0.08, -0.43}, {0.35, -0.53}, 0.08, Sketch::dark);
        half.disc({0.13, -0.01}, 0.045, Sketch::dark);
        half.stroke({{0.11, 0.1}, {0, 0.3}, 2}, 0.06, star_gold);
    });
}

void paint_snake(const Sketch& sketch) {
    constexpr Colour scales = 0x6CC04A_rgb;
    sketch.line({-0.4, -0.44}, {-0.72, -0.36}, 0.06, 0xE0364B_rgb);
    sketch.outlined([&](const Sketch& s) { s.line({-0.55, 0.68}, {0.6, 0.68}, 0.36, scales); });
    sketch.outlined([&](const Sketch& s) {
        s.line({-0.35, 0.34}, {0.35, 0.34}, 0.34, scales);
        s.stroke({{0.35, 0.3}, {0.1, -0.5}, -1.8}, 0.3, scales);
        s.line({-0.25, -0.52}, {0.05, -0.56}, 0.44, scales);
    });
    for (const double x : {-0.4, 0.0, 0.4}) sketch.disc({x, 0.7}, 0.08, star_gold);
    paint_eye(sketch, {-0.1, -0.6});
}

void paint_fallen_star(const Sketch& sketch) {
    paint_award_star(sketch, true);
    both_sides(sketch, [](const Sketch& half) {
        paint_eye(half, {0.19, 0.02});
        half.disc({0.34, 0.2}, 0.075, 0xFF9A62_rgb);
    });
    sketch.stroke({{-0.12, 0.22}, {0.12, 0.22}, -2}, 0.05, Sketch::dark);
}

void paint_award_star(const Sketch& sketch, bool is_won) {
    sketch.outlined(
        [&](const Sketch& s) {
            s.star({0, 0.06}, 0.95, is_won ? star_gold : 0x4F4A5E_rgb);
        },
        0.07);
    if (is_won) sketch.line({-0.03, -0.56}, {-0.15, -0.33}, 0.09, 0xFFF3B8_rgb);
}

void paint_toy_ball(const Sketch& sketch) {
    sketch.outlined([](const Sketch& s) { s.disc({}, 0.9, 0xF4593B_rgb); }, 0.11);
    sketch.stroke({{-0.68, 0.2}, {0.68, -0.2}, -0.9}, 0.34, cream);
    sketch.disc({-0.3, -0.45}, 0.17, 0xFFC2B0_rgb);
}

}  // namespace smartmaze
