#include "model/topology/shapes/circle.hpp"

#include <cmath>
#include <numbers>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

/// Clockwise from the top, from 0 to 1.
double turns_to(Position way) {
    const double turns = std::atan2(way.x, -way.y) / (2 * std::numbers::pi);
    return turns < 0 ? turns + 1 : turns;
}

}  // namespace

std::optional<Error> Circle::check_size(std::int64_t /*width*/, std::int64_t rings) {
    // This many rings are well past the limit, yet their cells can be counted without overflow.
    constexpr std::int64_t too_many = 15'000;
    if (rings < traits.least_rows) return Error{ErrorCode::too_few_rings};
    if (first_of(static_cast<Cell>(std::min(rings, too_many))) <= limits::cells)
        return std::nullopt;
    return error_with(ErrorCode::too_many_rings, rings, limits::cells);
}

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
    const bool splits = ring + 1 < rings_ && ring_length(ring + 1) > ring_length(ring);
    const std::array ways{splits ? outward_left : outward, clockwise, inward, anticlockwise};
    return ways[quarter_of(arrow)];
}

std::optional<Bearing> Circle::up_arrow_bearing(Cell cell) {
    return cell == 0 ? std::nullopt : std::optional{bearing(cell, Direction::outward)};
}

Direction Circle::facing_after(Cell from, Link link) {
    if (ring_of(link.to) > ring_of(from)) return Direction::outward;
    if (link.to != 0) return link.direction;

    // The centre has no inward, so it is the way out across from this one.
    return ways_from_centre.at((from - 1 + ways_from_centre.size() / 2) % ways_from_centre.size());
}

std::array<CellOffset, 2> Circle::legs(Point from, Point to) {
    using enum Direction;
    const auto turn_of = [](Point at) { return (at.x - 0.5) / row_length(at.y); };
    const double turn =
        from.y == 1 || to.y == 1 ? 0 : std::remainder(turn_of(to) - turn_of(from), 1);

    // Just short of a half, so that the cell straight outward is never said to lie to one side.
    const double places = turn * row_length(from.y);
    return {CellOffset::along(static_cast<int>(places + std::copysign(0.49, places)), clockwise,
                              anticlockwise),
            CellOffset::along(from.y - to.y, inward, outward)};
}

Error Circle::outside_error(Point point) const {
    if (point.y < 1 || point.y > height())
        return error_with(ErrorCode::no_such_ring, point.y, height());
    return error_with(ErrorCode::outside_ring, point.x, point.y, row_length(point.y));
}

Sides Circle::sides(Cell cell) const {
    using enum Direction;
    const Position middle = extent() * 0.5;
    Sides sides;
    if (cell == 0) {
        for (const Direction way : ways_from_centre)
            sides.add(middle + unit_towards(bearing_at_top(way) - 30), way, std::numbers::pi / 3);
        return sides;
    }

    const Point at = point(cell);
    const double degrees = 360.0 / row_length(at.y);
    const double sweep = degrees * std::numbers::pi / 180;
    const Position first = unit_towards((at.x - 1) * degrees);
    const Position last = unit_towards(at.x * degrees);
    if (direction_towards(cell, 0) == outward) {
        sides.add(middle + first * at.y, outward, sweep);
    } else {
        sides.add(middle + first * at.y, outward_left, sweep / 2);
        sides.add(middle + unit(first + last) * at.y, outward_right, sweep / 2);
    }
    sides.add(middle + last * at.y, clockwise);
    sides.add(middle + last * (at.y - 1), inward, -sweep);
    sides.add(middle + first * (at.y - 1), anticlockwise);
    return sides;
}

std::optional<Cell> Circle::cell_under(Position position) const {
    const Position way = position - extent() * 0.5;
    const int y = line_at(length_of(way), height());
    return cell_at({static_cast<int>(turns_to(way) * row_length(y)) % row_length(y) + 1, y});
}

/// Takes the rings that cross the area, between the bearings of its corners.
void Circle::for_each_cell_in(Area area, const CellVisitor& visit) const {
    const Position least = area.least - extent() * 0.5;
    const Position most = area.most - extent() * 0.5;
    const Position nearest{std::clamp(0.0, least.x, most.x), std::clamp(0.0, least.y, most.y)};
    const double facing = turns_to(nearest);

    double first_turn = facing;
    double last_turn = facing;
    double farthest = 0;
    for (const Position corner : {least, {most.x, least.y}, most, {least.x, most.y}}) {
        const double turn = facing + std::remainder(turns_to(corner) - facing, 1.0);
        first_turn = std::min(first_turn, turn);
        last_turn = std::max(last_turn, turn);
        farthest = std::max(farthest, length_of(corner));
    }
    if (nearest == Position{}) last_turn = first_turn + 1;

    const int last_y = std::min(line_at(farthest, height()), height());
    for (int y = line_at(length_of(nearest), height()); y <= last_y; ++y) {
        const int length = row_length(y);
        const int first = static_cast<int>((first_turn + 1) * length);
        const int last = std::min(static_cast<int>((last_turn + 1) * length), first + length - 1);
        for (int place = first; place <= last; ++place) visit(*cell_at({place % length + 1, y}));
    }
}

}  // namespace smartmaze
