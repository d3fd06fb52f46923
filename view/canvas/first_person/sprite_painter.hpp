#pragma once

#include "view/canvas/first_person/renderer.hpp"
#include "view/painting/symbols.hpp"

namespace smartmaze {

/// Paints what stands in the maze, flat and facing the eye. None is wider than a cell or taller
/// than a wall.
class SpritePainter {
public:
    /// The placement's origin is where the figure touches the floor.
    SpritePainter(Surface& surface, Placement placement, const Palette& palette, Colour haze,
                  double haze_share)
        : surface_{surface}, placement_{placement}, palette_{palette}, haze_{haze},
          haze_share_{haze_share} {}

    void paint(Sprite::Kind kind, Colour colour);
    void paint(StairsSign stairs);
    void paint(const Figure& figure, const Appearance& appearance);

private:
    Position at(double x, double height) const { return placement_(Position{x, -height}); }
    Colour fogged(Colour colour) const { return mix(colour, haze_, haze_share_); }

    void disc(Position centre, double radius, Colour colour);
    void line(Position from, Position to, double width, Colour colour);
    void sphere(double height, double radius, Colour colour);
    void eyes(double height, Colour colour);

    void flag(Colour colour);
    void pursuer(Colour colour);
    void ghost(Colour colour);
    void ladder();

    Surface& surface_;
    Placement placement_;
    Palette palette_;
    Colour haze_;
    double haze_share_;
};

}  // namespace smartmaze
