#include "view/scene/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace smartmaze {
namespace {

std::size_t sides_of(const Square& shape, Cell cell, std::span<Side> sides) {
    const Position a = shape.centre(cell) - Position{0.5, 0.5};
    const std::array corners{a, a + Position{1, 0}, a + Position{1, 1}, a + Position{0, 1}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        sides[i] = {corners[i], corners[(i + 1) % corners.size()], std::nullopt};
    }
    shape.for_each_link(
        cell, [&](Link link) { sides[static_cast<std::size_t>(link.direction)].link = link; });
    return corners.size();
}

/// The column or row at a coordinate, or the one just outside the grid.
int line_at(double coordinate, int count) {
    return static_cast<int>(std::clamp(coordinate + 1, 0.0, count + 1.0));
}

std::optional<Cell> cell_at(const Square& shape, Position position) {
    return shape.cell_at({line_at(position.x, shape.width()), line_at(position.y, shape.height())});
}

void visit_cells(const Square& shape, Area area, const std::function<void(Cell)>& visit) {
    const int last_x = line_at(area.most.x, shape.width());
    const int last_y = line_at(area.most.y, shape.height());
    for (int y = line_at(area.least.y, shape.height()); y <= last_y; ++y) {
        for (int x = line_at(area.least.x, shape.width()); x <= last_x; ++x) {
            if (const auto cell = shape.cell_at({x, y})) visit(*cell);
        }
    }
}

}  // namespace

Sides::Sides(const Grid& grid, Cell cell) {
    size_ = sides_of(std::get<Square>(grid.plan()), cell, sides_);
}

std::optional<Cell> cell_under(const Grid& grid, Position position) {
    return cell_at(std::get<Square>(grid.plan()), position);
}

void for_each_cell_in(const Grid& grid, Area area, const std::function<void(Cell)>& visit) {
    visit_cells(std::get<Square>(grid.plan()), area, visit);
}

Position unit_towards(Bearing bearing) {
    const double angle = bearing * std::numbers::pi / 180;
    return {std::sin(angle), -std::cos(angle)};
}

Bearing bearing_of(Position way) {
    const double degrees = std::atan2(way.x, -way.y) * 180 / std::numbers::pi;
    return static_cast<Bearing>(std::lround(degrees + 360) % 360);
}

double distance_to_line(Position point, Position from, Position to) {
    const Position line = to - from;
    const Position gap = point - from;
    const double length = line.x * line.x + line.y * line.y;
    const double along = length > 0 ? (gap.x * line.x + gap.y * line.y) / length : 0;
    const Position rest = gap - line * std::clamp(along, 0.0, 1.0);
    return std::sqrt(rest.x * rest.x + rest.y * rest.y);
}

}  // namespace smartmaze
