#include "model/topology/floors.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {

Floors::Floors(const AnyShape& floor_shape, int count)
    : edges_per_cell{std::visit([](const auto& shape) { return shape.edges_per_cell; },
                                floor_shape)},
      floor_shape_{floor_shape}, count_{count},
      cells_per_floor_{
          std::visit([](const auto& shape) { return shape.cell_count(); }, floor_shape)} {
    if (count == 1) return;
    ++edges_per_cell;

    // Whole cell widths keep the walls of every floor on the same pixels.
    const Position size = floor_extent();
    gap_ = std::ceil(std::max(size.x, size.y) / 12) + 1;
    pitch_ = {std::ceil(size.x) + gap_, std::ceil(size.y) + gap_};

    const auto window_for = [&](int columns) {
        constexpr double window_aspect = 1.5;
        return std::max(extent_in(columns).x, extent_in(columns).y * window_aspect);
    };
    for (int columns = 2; columns <= count; ++columns) {
        if (window_for(columns) < window_for(columns_)) columns_ = columns;
    }
}

int Floors::width() const {
    return visit_shape([](const auto& shape) { return shape.width(); });
}

int Floors::height() const {
    return visit_shape([](const auto& shape) { return shape.height(); });
}

int Floors::row_length(int y) const {
    return visit_shape([&](const auto& shape) { return shape.row_length(y); });
}

Links Floors::links(Cell cell) const {
    Links links;
    if (count_ == 1) {
        visit_shape([&](const auto& shape) {
            shape.for_each_link(cell, [&](Link link) { links.push_back(link); });
        });
        return links;
    }
    const Cell first = cell - on_first_floor(cell);
    const auto add_level_links = [&]<Topology T>(const T& shape) {
        shape.for_each_link(on_first_floor(cell), [&](Link link) {
            const Cell owner = first + link.edge / T::edges_per_cell;
            links.push_back({link.direction, first + link.to,
                             owner * edges_per_cell + link.edge % T::edges_per_cell});
        });
    };
    visit_shape(add_level_links);

    const auto stairs_of = [&](Cell owner) { return (owner + 1) * edges_per_cell - 1; };
    if (const Cell above = cell + cells_per_floor_; above < cell_count())
        links.push_back({Direction::stairs_up, above, stairs_of(cell)});
    if (first > 0) {
        const Cell below = cell - cells_per_floor_;
        links.push_back({Direction::stairs_down, below, stairs_of(below)});
    }
    return links;
}

Point Floors::point(Cell cell) const {
    Point point = visit_shape([&](const auto& shape) { return shape.point(on_first_floor(cell)); });
    point.floor = floor_of(cell);
    return point;
}

std::optional<Cell> Floors::cell_at(Point point) const {
    const auto found = visit_shape([&](const auto& shape) {
        return shape.cell_at({point.x, point.y});
    });
    if (!found || point.floor < 1 || point.floor > count_) return std::nullopt;
    return first_on(point.floor) + *found;
}

Bearing Floors::bearing(Cell cell, Direction direction) const {
    return visit_shape(
        [&](const auto& shape) { return shape.bearing(on_first_floor(cell), direction); });
}

Direction Floors::direction_towards(Cell cell, Bearing arrow) const {
    return visit_shape(
        [&](const auto& shape) { return shape.direction_towards(on_first_floor(cell), arrow); });
}

Position Floors::centre(Cell cell) const {
    return origin(floor_of(cell)) +
           visit_shape([&](const auto& shape) { return shape.centre(on_first_floor(cell)); });
}

Position Floors::origin(int floor) const {
    const int row = (floor - 1) / columns_;
    return {pitch_.x * ((floor - 1) % columns_), pitch_.y * row + gap_};
}

Sides Floors::sides(Cell cell) const {
    Sides sides = visit_shape([&](const auto& shape) { return shape.sides(on_first_floor(cell)); });
    const Position corner = origin(floor_of(cell));
    const Links all = links(cell);
    for (Side& side : sides) side.from = side.from + corner;
    for (Side* side = sides.begin(); side != sides.end(); ++side) {
        side->to = (side + 1 == sides.end() ? sides.begin() : side + 1)->from;
        if (side->kind == Side::Kind::by_direction) side->link = all.towards(side->direction);
    }
    return sides;
}

void Floors::for_each_cell_in(Area area, const CellVisitor& visit) const {
    for (int floor = 1; floor <= count_; ++floor) {
        const Area part{area.least - origin(floor), area.most - origin(floor)};
        const CellVisitor on_floor = [&](Cell cell) { visit(first_on(floor) + cell); };
        visit_shape([&](const auto& shape) { shape.for_each_cell_in(part, on_floor); });
    }
}

std::optional<Cell> Floors::cell_under(Position position) const {
    if (count_ == 1)
        return visit_shape([&](const auto& shape) { return shape.cell_under(position); });
    const auto column = static_cast<int>(std::clamp(position.x / pitch_.x, 0.0, columns_ - 1.0));
    const auto row = static_cast<int>(std::clamp(position.y / pitch_.y, 0.0, count_ - 1.0));
    const int floor = std::min(row * columns_ + column + 1, count_);
    const auto cell =
        visit_shape([&](const auto& shape) { return shape.cell_under(position - origin(floor)); });
    return cell ? std::optional{first_on(floor) + *cell} : std::nullopt;
}

Position Floors::floor_extent() const {
    return visit_shape([](const auto& shape) { return shape.extent(); });
}

Position Floors::extent_in(int columns) const {
    const int last_row = (count_ - 1) / columns;
    return floor_extent() + Position{pitch_.x * (columns - 1), pitch_.y * last_row + gap_};
}

}  // namespace smartmaze
