#include "view/canvas/first_person/sprite_painter.hpp"

namespace smartmaze {
namespace {

constexpr Colour white = Colour::of(0xFFFFFF);

/// Of the background's colour, round every figure, so that it shows against a wall of any shade.
constexpr double figure_rim = 0.012;

}  // namespace

void SpritePainter::paint(Sprite::Kind kind, Colour colour) {
    switch (kind) {
    case Sprite::Kind::goal: return flag(colour);
    case Sprite::Kind::ball: return sphere(0.17, 0.09, colour);
    case Sprite::Kind::walker: sphere(0.17, 0.17, colour); return eyes(0.21, palette_.background);
    case Sprite::Kind::star:
        paint_star(surface_, at(0, 0.2), (0.19 + 2 * figure_rim) * placement_.scale,
                   palette_.background);
        return paint_star(surface_, at(0, 0.2), 0.19 * placement_.scale, fogged(colour));
    case Sprite::Kind::pursuer: return pursuer(colour);
    case Sprite::Kind::ghost: return ghost(colour);
    }
}

void SpritePainter::paint(StairsSign stairs) {
    if (stairs.up) ladder();
    const Position centre = at(0, 0.5);
    disc(centre, 0.125, palette_.wall);
    disc(centre, 0.125 - figure_rim, palette_.background);
    stairs.paint(surface_, centre, 0.09 * placement_.scale, fogged(palette_.wall),
                 palette_.background);
}

void SpritePainter::paint(const Figure& figure, const Appearance& appearance) {
    figure.paint(Sketch{surface_, at(0, figure.radius), figure.radius * placement_.scale}
                     .as_in(appearance)
                     .faded(haze_, haze_share_));
}

void SpritePainter::disc(Position centre, double radius, Colour colour) {
    surface_.disc(centre, radius * placement_.scale, fogged(colour));
}

void SpritePainter::line(Position from, Position to, double width, Colour colour) {
    surface_.line(from, to, width * placement_.scale, fogged(colour));
}

void SpritePainter::sphere(double height, double radius, Colour colour) {
    constexpr int shades = 16;
    disc(at(0, height), radius + figure_rim, palette_.background);
    for (int i = 0; i < shades; ++i) {
        const double lit = static_cast<double>(i) / shades;
        disc(at(-radius * lit * 0.4, height + radius * lit * 0.45), radius * (1 - lit),
             mix(colour, white, lit * lit * 0.6));
    }
}

void SpritePainter::eyes(double height, Colour colour) {
    for (const double x : {-0.055, 0.055}) line(at(x, height), at(x, height + 0.025), 0.04, colour);
}

void SpritePainter::flag(Colour colour) {
    for (const auto& [grown, ink] :
         {std::pair{2 * figure_rim, palette_.background}, {0.0, colour}}) {
        const std::array cloth{at(0, 0.66), at(0.3, 0.55), at(0, 0.44)};
        line(at(0, 0), cloth[0], 0.022 + grown, ink);
        line(cloth[0], cloth[1], 0.022 + grown, ink);
        line(cloth[1], cloth[2], 0.022 + grown, ink);
        surface_.polygon(cloth, fogged(ink));
    }
}

void SpritePainter::pursuer(Colour colour) {
    for (const auto& [grown, ink] : {std::pair{figure_rim, palette_.background}, {0.0, colour}}) {
        std::array<Position, 20> spikes;
        for (std::size_t i = 0; i < spikes.size(); ++i) {
            const double reach = (i % 2 == 0 ? 0.22 + grown : 0.16) + grown;
            spikes[i] =
                at(0, 0.24) + unit_towards(static_cast<int>(i) * 18) * (reach * placement_.scale);
        }
        surface_.polygon(spikes, fogged(ink));
    }
    eyes(0.26, palette_.background);
}

void SpritePainter::ghost(Colour colour) {
    const Colour pale = mix(palette_.background, colour, 0.18);
    for (const auto& [grown, ink] : {std::pair{figure_rim, colour}, {0.0, pale}}) {
        disc(at(0, 0.3), 0.15 + grown, ink);
        for (const double x : {-0.1, 0.0, 0.1}) line(at(x, 0.3), at(x, 0.11), 0.1 + 2 * grown, ink);
        line(at(-0.09, 0.2), at(0.09, 0.2), 0.12, ink);
    }
    eyes(0.3, colour);
}

void SpritePainter::ladder() {
    constexpr double half_width = 0.11;
    constexpr int rungs = 7;
    for (const auto& [width, ink] :
         {std::pair{0.02 + 2 * figure_rim, palette_.background}, {0.02, palette_.wall}}) {
        for (const double x : {-half_width, half_width}) line(at(x, 0), at(x, 0.7), width, ink);
        for (int rung = 1; rung <= rungs; ++rung)
            line(at(-half_width, rung * 0.092), at(half_width, rung * 0.092), width, ink);
    }
}

}  // namespace smartmaze
