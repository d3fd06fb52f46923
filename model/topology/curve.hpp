#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "model/topology/topology.hpp"

/// Lines and arcs on the plane. Every wall and every trail is made of them.
namespace smartmaze {

inline double dot(Position a, Position b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when b points to the right of a.
inline double cross(Position a, Position b) {
    return a.x * b.y - a.y * b.x;
}

inline double length_of(Position way) {
    return std::sqrt(dot(way, way));
}

inline Position unit(Position way) {
    return way * (1 / length_of(way));
}

/// A quarter turn clockwise.
inline Position right_of(Position way) {
    return {-way.y, way.x};
}

Position turned(Position way, double clockwise_radians);

/// One cell width towards a bearing.
Position unit_towards(double degrees);
Bearing bearing_of(Position way);

/// A straight line, or an arc of at most half a circle.
struct Curve {
    Position from;
    Position to;
    double turn = 0;  ///< How far it bends from end to end, in radians clockwise.

    /// The one that sets out along a heading.
    static Curve leaving(Position from, Position heading, Position to);

    bool is_straight() const { return turn == 0; }
    Position middle() const;
    Position at(double share) const;
    Position heading_at(double share) const;
    double distance_to(Position point) const;

    /// How far its middle lies from the straight line between its ends.
    double bulge() const;

    /// Appends points from its first end up to, but without, its last, such that straight lines
    /// through them stray no further than the tolerance.
    void trace(double tolerance, std::vector<Position>& points) const;

    // For arcs only.
    Position centre() const;
    double radius() const;
};

/// Two arcs that set out from two places along unit headings, and meet without a corner.
std::array<Curve, 2> meeting(Position a, Position heading_a, Position b, Position heading_b);

}  // namespace smartmaze
