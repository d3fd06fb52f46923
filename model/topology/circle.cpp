#include "model/topology/circle.hpp"

#include <cmath>
#include <numbers>

namespace smartmaze {

Position Circle::centre(Cell cell) const {
    const Position middle = extent() * 0.5;
    if (cell == 0) return middle;

    const Point at = point(cell);
    const double angle = (at.x - 0.5) / row_length(at.y) * 2 * std::numbers::pi;
    return middle + Position{std::sin(angle), -std::cos(angle)} * (at.y - 0.5);
}

Bearing Circle::bearing(Cell cell, Direction direction) {
    const bool turns_with_ring = direction >= Direction::outward && !is_stairs(direction);
    if (cell == 0 || !turns_with_ring) return bearing_at_top(direction);

    const Point at = point(cell);
    const int length = row_length(at.y);
    const int round_the_ring = (at.x * 360 - 180 + length / 2) / length;
    return (round_the_ring + bearing_at_top(direction)) % 360;
}

Direction Circle::direction_towards(Cell cell, Bearing arrow) const {
    using enum Direction;
    if (cell == 0) return std::array{up_right, right, down_left, left}[quarter_of(arrow)];

    const Cell ring = ring_of(cell);
    const bool splits = ring + 1 < rings_ && length_of(ring + 1) > length_of(ring);
    const std::array ways{splits ? outward_left : outward, clockwise, inward, anticlockwise};
    return ways[quarter_of(arrow)];
}

}  // namespace smartmaze
