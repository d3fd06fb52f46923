#include "view/canvas/marker_painter.hpp"

#include <cmath>

#include "model/random.hpp"

namespace smartmaze {

Colour ball_colour(const Palette& palette) {
    return with_min_contrast(Colour::of(0xF2A900), palette.background);
}

Colour pursuer_colour(const Palette& palette) {
    return with_min_contrast(Colour::of(0x9C27B0), palette.background);
}

Colour ghost_colour(const Palette& palette) {
    return with_min_contrast(mix(palette.background, palette.start, 0.3), palette.background);
}

Colour rival_colour(const Palette& palette, std::size_t index) {
    // In the order in which view/text/room_text names them.
    constexpr std::array colours{0x00897B, 0xEF6C00, 0x7B1FA2, 0x43A047, 0xEC407A, 0x795548};
    return with_min_contrast(Colour::of(colours.at(index)), palette.background);
}

void MarkerPainter::rival(Position centre, Colour colour) {
    shape(centre, {{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}}, colour);
    eyes(centre);
}

void MarkerPainter::ball(Position centre) {
    const double radius = radius_ * 0.6;
    const Colour shine = mix(ball_colour(palette_), Colour::of(0xFFE680), 0.75);
    raster_.disc(centre, radius + 1, palette_.background);
    raster_.disc(centre, radius, ball_colour(palette_));
    raster_.disc(centre - Position{0.12, 0.12} * radius, radius * 0.68, shine);
    raster_.disc(centre - Position{0.3, 0.3} * radius, radius * 0.22, Colour::of(0xFFFFFF));
}

void MarkerPainter::pursuer(Position centre, Colour colour) {
    raster_.disc(centre, radius_, palette_.background);
    shape(centre,
          {{-0.9, -1}, {-0.35, -0.6}, {0.35, -0.6}, {0.9, -1}, {0.9, 0.3}, {0, 1}, {-0.9, 0.3}},
          colour);
    eyes(centre);
}

void MarkerPainter::ghost(Position centre) {
    const Colour colour = ghost_colour(palette_);
    raster_.disc(centre - Position{0, radius_ * 0.15}, radius_ * 0.75, colour);
    shape(centre,
          {{-0.75, -0.15},
           {0.75, -0.15},
           {0.75, 0.9},
           {0.38, 0.55},
           {0, 0.9},
           {-0.38, 0.55},
           {-0.75, 0.9}},
          colour);
    eyes(centre);
}

void MarkerPainter::flag(Position centre) {
    raster_.disc(centre, radius_ * 0.9, palette_.background);
    shape(centre, {{-0.5, -0.75}, {0.5, -0.75}, {0.5, 0.75}, {0, 0.3}, {-0.5, 0.75}},
          palette_.wall);
}

void MarkerPainter::arrow(Position centre, Bearing bearing) {
    const Position ahead = unit_towards(bearing);
    const Position aside = unit_towards(bearing + 90);
    raster_.disc(centre, radius_ * 0.7, palette_.background);
    shape(centre,
          {ahead * 0.7, aside * 0.55 - ahead * 0.5, ahead * -0.2, aside * -0.55 - ahead * 0.5},
          palette_.goal);
}

void MarkerPainter::afterimage(std::span<const Position> way, double left) {
    constexpr int slices = 4;
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Position slice = (way[i] - way[i - 1]) * (1.0 / slices);
        for (int n = 0; n < slices; ++n) {
            const double along = (static_cast<double>(i - 1) + (n + 1.0) / slices) /
                                 static_cast<double>(way.size() - 1);
            const double strength = left * (0.25 + 0.75 * along);
            const Position from = way[i - 1] + slice * n;
            raster_.line(from, from + slice, radius_ * 1.7 * std::sqrt(strength),
                         mix(palette_.background, palette_.start, strength * 0.7));
        }
    }
}

void MarkerPainter::confetti(Position centre, double share) {
    constexpr std::size_t flakes = 70;
    const std::array colours{palette_.goal, palette_.start, palette_.trail, ball_colour(palette_)};
    const double reach = std::min(raster_.width(), raster_.height()) * 0.45;
    const double flown = 1 - std::pow(1 - share, 3);

    Random random{0};
    for (std::size_t i = 0; i < flakes; ++i) {
        const Position way = unit_towards(static_cast<Bearing>(random.below(360)));
        const double speed = 0.2 + random.below(80) / 100.0;
        const Position at =
            centre + way * (reach * speed * flown) + Position{0, reach * 0.3 * share * share};
        const double size = reach * 0.022 * (1 - share * share);
        const Position half =
            unit_towards(static_cast<Bearing>(random.below(180) + share * 400)) * size;
        raster_.line(at - half, at + half, size, colours[i % colours.size()]);
    }
}

void MarkerPainter::shape(Position centre, std::initializer_list<Position> corners, Colour colour) {
    std::vector<Position> placed;
    for (const Position corner : corners) placed.push_back(centre + corner * radius_);
    raster_.polygon(placed, colour);
}

void MarkerPainter::eyes(Position centre) {
    for (const double x : {-0.35, 0.35})
        raster_.disc(centre + Position{x, -0.12} * radius_, radius_ * 0.2, palette_.background);
}

}  // namespace smartmaze
