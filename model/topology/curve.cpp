#include "model/topology/curve.hpp"

#include <algorithm>
#include <numbers>

namespace smartmaze {
namespace {

/// Less than this, in radians or as a share, is rounding and not a bend.
constexpr double negligible = 1e-6;

}  // namespace

Position turned(Position way, double clockwise_radians) {
    return way * std::cos(clockwise_radians) + right_of(way) * std::sin(clockwise_radians);
}

Position unit_towards(double degrees) {
    return turned({0, -1}, degrees * std::numbers::pi / 180);
}

Bearing bearing_of(Position way) {
    const double degrees = std::atan2(way.x, -way.y) * 180 / std::numbers::pi;
    return static_cast<Bearing>(std::lround(degrees + 360) % 360);
}

Curve Curve::leaving(Position from, Position heading, Position to) {
    const double aside = cross(heading, to - from);
    if (std::abs(aside) < negligible) return {from, to};
    return {from, to, 2 * std::atan2(aside, dot(heading, to - from))};
}

Position Curve::middle() const {
    const Position halfway = (from + to) * 0.5;
    return is_straight() ? halfway : halfway - right_of(to - from) * (std::tan(turn / 4) / 2);
}

Position Curve::at(double share) const {
    if (is_straight()) return from + (to - from) * share;
    const double chord = std::sin(share * turn / 2) / std::sin(turn / 2);
    return from + turned(to - from, (share - 1) * turn / 2) * chord;
}

Position Curve::heading_at(double share) const {
    const double angle = (share - 0.5) * turn;
    return angle == 0 ? unit(to - from) : turned(unit(to - from), angle);
}

double Curve::distance_to(Position point) const {
    if (dot(point - from, heading_at(0)) < 0 || dot(point - to, heading_at(1)) > 0)
        return std::min(length_of(point - from), length_of(point - to));
    if (is_straight()) return std::abs(cross(unit(to - from), point - from));
    return std::abs(length_of(point - centre()) - radius());
}

double Curve::bulge() const {
    return length_of(to - from) * std::abs(std::tan(turn / 4)) / 2;
}

void Curve::trace(double tolerance, std::vector<Position>& points) const {
    points.push_back(from);
    if (is_straight()) return;
    // Halving an arc leaves about a quarter of its bulge.
    const int steps = static_cast<int>(std::sqrt(bulge() / tolerance)) + 1;
    for (int i = 1; i < steps; ++i) points.push_back(at(static_cast<double>(i) / steps));
}

Position Curve::centre() const {
    return (from + to) * 0.5 + right_of(to - from) * (0.5 / std::tan(turn / 2));
}

double Curve::radius() const {
    return length_of(to - from) / (2 * std::abs(std::sin(turn / 2)));
}

std::array<Curve, 2> meeting(Position a, Position heading_a, Position b, Position heading_b) {
    // They meet halfway between the points `reach` ahead of each end, which must be twice that
    // apart. This is the root of that quadratic, in the form that holds for opposite headings too.
    const Position gap = b - a;
    const double closing = dot(gap, heading_a - heading_b);
    const double alike = 2 * (1 + dot(heading_a, heading_b));
    const double reach =
        dot(gap, gap) / (closing + std::sqrt(closing * closing + alike * dot(gap, gap)));

    const Position joint = (a + b + (heading_a + heading_b) * reach) * 0.5;
    return {Curve::leaving(a, heading_a, joint), Curve::leaving(b, heading_b, joint)};
}

}  // namespace smartmaze
