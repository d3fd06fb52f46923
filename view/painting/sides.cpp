#include <numbers>

#include "view/painting/geometry.hpp"

namespace smartmaze {

using enum Direction;

Sides::Sides(const Grid& grid, Cell cell) {
    grid.visit([&](const auto& shape) { outline(shape, cell); });

    const Links links = grid.links(cell);
    for (std::size_t i = 0; i < size_; ++i) {
        sides_[i].to = sides_[i + 1 < size_ ? i + 1 : 0].from;
        sides_[i].link = links.towards(directions_[i]);
    }
}

void Sides::add(Position corner, Direction direction, double turn) {
    sides_[size_].from = corner;
    sides_[size_].turn = turn;
    directions_[size_++] = direction;
}

void Sides::outline(const Square& shape, Cell cell) {
    const Position centre = shape.centre(cell);
    add(centre + Position{-0.5, -0.5}, up);
    add(centre + Position{0.5, -0.5}, right);
    add(centre + Position{0.5, 0.5}, down);
    add(centre + Position{-0.5, 0.5}, left);
}

void Sides::outline(const Hexagon& shape, Cell cell) {
    constexpr double tip = Hexagon::corner_radius;
    const Position centre = shape.centre(cell);
    add(centre + Position{0, -tip}, up_right);
    add(centre + Position{0.5, -tip / 2}, right);
    add(centre + Position{0.5, tip / 2}, down_right);
    add(centre + Position{0, tip}, down_left);
    add(centre + Position{-0.5, tip / 2}, left);
    add(centre + Position{-0.5, -tip / 2}, up_left);
}

void Sides::outline(const Triangle& shape, Cell cell) {
    constexpr double half_base = Triangle::column_pitch;
    const Position centre = shape.centre(cell);
    if (shape.points_up(cell)) {
        add(centre + Position{0, -1}, right);
        add(centre + Position{half_base, 0.5}, down);
        add(centre + Position{-half_base, 0.5}, left);
    } else {
        add(centre + Position{-half_base, -0.5}, up);
        add(centre + Position{half_base, -0.5}, right);
        add(centre + Position{0, 1}, left);
    }
}

void Sides::outline(const Circle& shape, Cell cell) {
    const Position middle = shape.extent() * 0.5;
    if (cell == 0) {
        shape.for_each_link(cell, [&](Link link) {
            const int first_corner = bearing_at_top(link.direction) - 30;
            add(middle + unit_towards(first_corner), link.direction, std::numbers::pi / 3);
        });
        return;
    }
    const Point at = Circle::point(cell);
    const double degrees = 360.0 / Circle::row_length(at.y);
    const double sweep = degrees * std::numbers::pi / 180;
    const Position first = unit_towards((at.x - 1) * degrees);
    const Position last = unit_towards(at.x * degrees);

    if (shape.direction_towards(cell, 0) == outward) {
        add(middle + first * at.y, outward, sweep);
    } else {
        add(middle + first * at.y, outward_left, sweep / 2);
        add(middle + unit(first + last) * at.y, outward_right, sweep / 2);
    }
    add(middle + last * at.y, clockwise);
    add(middle + last * (at.y - 1), inward, -sweep);
    add(middle + first * (at.y - 1), anticlockwise);
}

void Sides::outline(const Floors& floors, Cell cell) {
    const Cell in_plan = cell % floors.cells_per_floor();
    std::visit([&](const auto& shape) { outline(shape, in_plan); }, floors.plan());

    const Position origin = floors.origin(floors.floor_of(cell));
    for (Side& side : sides_) side.from = side.from + origin;
}

}  // namespace smartmaze
