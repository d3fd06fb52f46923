#pragma once

#include "view/canvas/animation.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

Colour ball_colour(const Palette& palette);
Colour pursuer_colour(const Palette& palette);
Colour ghost_colour(const Palette& palette);
Colour rival_colour(const Palette& palette, std::size_t index);

/// Paints the balls, the pursuer, rivals and the like on the map. Each has its own shape and
/// colour.
class MarkerPainter {
public:
    /// The radius is that of a walker.
    MarkerPainter(Raster& raster, const Palette& palette, double radius)
        : raster_{raster}, palette_{palette}, radius_{radius} {}

    void ball(Position centre);
    void pursuer(Position centre, Colour colour);

    /// Its corners show round a walker in the same cell.
    void rival(Position centre, Colour colour);
    void ghost(Position centre);
    void flag(Position centre);

    /// An arrowhead of a hint.
    void arrow(Position centre, Bearing bearing);

    /// A streak that thins and fades towards its tail.
    void afterimage(std::span<const Position> way, double left);

    /// One burst, which drifts and shrinks but never flashes.
    void confetti(Position centre, double share);

private:
    void shape(Position centre, std::initializer_list<Position> corners, Colour colour);
    void eyes(Position centre);

    Raster& raster_;
    Palette palette_;
    double radius_;
};

}  // namespace smartmaze
