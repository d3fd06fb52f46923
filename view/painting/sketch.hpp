#pragma once

#include <initializer_list>
#include <optional>
#include "model/settings/appearance.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

/// Paints a figure in coordinates of its own, in which it reaches from -1 to 1 and y runs down.
/// One drawing thus serves the map, the 3D view, exports and paper, and is sharp at any size.
class Sketch {
public:
    static constexpr Colour dark = 0x2B2233_rgb;
    static constexpr Colour white = 0xFFFFFF_rgb;

    Sketch(Surface& surface, Position centre, double radius)
        : surface_{&surface}, origin_{centre}, across_{radius, 0}, down_{0, radius} {}

    /// For a part of the figure, or another figure.
    Sketch at(Position centre, double scale = 1) const;
    Sketch turned_by(double degrees_clockwise) const;
    Sketch mirrored() const;
    /// Takes the place of any earlier fading.
    Sketch faded(Colour towards, double share) const;
    /// In two colours, if the appearance asks for that.
    Sketch as_in(const Appearance& appearance) const;

    /// What `dark` comes out as.
    Colour ink() const { return shown(dark); }

    void disc(Position centre, double radius, Colour colour) const;
    /// With round ends.
    void stroke(const Curve& curve, double width, Colour colour) const;
    void line(Position from, Position to, double width, Colour colour) const;
    void shape(std::span<const Position> corners, Colour colour) const;
    void shape(std::initializer_list<Position> corners, Colour colour) const;
    void box(Position least, Position most, Colour colour) const;
    void star(Position centre, double radius, Colour colour) const;

    /// Calls `paint` with a Sketch, and puts one dark line round all that it paints.
    template <class Paint>
    void outlined(Paint paint, double width = 0.06) const {
        Sketch rim = *this;
        rim.outline_ = width;
        paint(rim);
        paint(*this);
    }

private:
    Position place(Position own) const { return origin_ + across_ * own.x + down_ * own.y; }
    double unit_length() const { return length_of(across_); }
    Colour shown(Colour colour) const;

    Surface* surface_;
    Position origin_;
    Position across_;
    Position down_;
    double outline_ = 0;  ///< While it is above 0, shapes are dark and this much larger.
    Colour haze_;
    double haze_share_ = 0;
    std::optional<Palette> two_colours_;
};

}  // namespace smartmaze
