#pragma once

#include <span>

#include "model/settings/colour.hpp"
#include "model/topology/curve.hpp"

namespace smartmaze {

/// Something to paint on, in its own units: pixels, an SVG file, or a printer's page.
class Surface {
public:
    virtual ~Surface() = default;

    /// With round ends.
    virtual void stroke(const Curve& curve, double width, Colour colour) = 0;
    virtual void disc(Position centre, double radius, Colour colour) = 0;
    virtual void polygon(std::span<const Position> corners, Colour colour) = 0;

    /// A polygon that leaves no seam where it shares a side with another.
    virtual void tile(std::span<const Position> corners, Colour colour) {
        polygon(corners, colour);
    }

    void line(Position from, Position to, double width, Colour colour) {
        stroke({from, to}, width, colour);
    }
};

/// How cell widths become a surface's units.
struct Placement {
    double scale = 1;
    Position origin{};  ///< Where the maze's top left corner lands.

    Position operator()(Position in_maze) const { return origin + in_maze * scale; }
    Curve of(const Curve& curve) const {
        return {(*this)(curve.from), (*this)(curve.to), curve.turn};
    }
    Position in_maze(Position on_surface) const { return (on_surface - origin) * (1 / scale); }
    friend bool operator==(const Placement&, const Placement&) = default;
};

}  // namespace smartmaze
