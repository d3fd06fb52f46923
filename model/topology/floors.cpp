#include "model/topology/floors.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {

Floors::Floors(const Plan& plan, int count)
    : edges_per_cell{std::visit([](const auto& shape) { return shape.edges_per_cell + 1; }, plan)},
      plan_{plan},
      count_{count},
      cells_per_floor_{std::visit([](const auto& shape) { return shape.cell_count(); }, plan)} {
    // Whole cell widths keep the walls of every floor on the same pixels.
    const Position size = plan_extent();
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
    return std::visit([](const auto& shape) { return shape.width(); }, plan_);
}

int Floors::height() const {
    return std::visit([](const auto& shape) { return shape.height(); }, plan_);
}

int Floors::row_length(int y) const {
    return std::visit([&](const auto& shape) { return shape.row_length(y); }, plan_);
}

Links Floors::links(Cell cell) const {
    const Cell in_plan = cell % cells_per_floor_;
    const Cell first = cell - in_plan;

    Links links;
    const auto add_level_links = [&]<Topology T>(const T& shape) {
        shape.for_each_link(in_plan, [&](Link link) {
            const Cell owner = first + link.edge / T::edges_per_cell;
            links.push_back({link.direction, first + link.to,
                             owner * edges_per_cell + link.edge % T::edges_per_cell});
        });
    };
    std::visit(add_level_links, plan_);

    const auto stairs_of = [&](Cell owner) { return (owner + 1) * edges_per_cell - 1; };
    if (const Cell above = cell + cells_per_floor_; above < cell_count()) {
        links.push_back({Direction::stairs_up, above, stairs_of(cell)});
    }
    if (first > 0) {
        const Cell below = cell - cells_per_floor_;
        links.push_back({Direction::stairs_down, below, stairs_of(below)});
    }
    return links;
}

Point Floors::point(Cell cell) const {
    Point point =
        std::visit([&](const auto& shape) { return shape.point(cell % cells_per_floor_); }, plan_);
    point.floor = floor_of(cell);
    return point;
}

std::optional<Cell> Floors::cell_at(Point point) const {
    const auto in_plan = std::visit(
        [&](const auto& shape) {
            return shape.cell_at({point.x, point.y});
        },
        plan_);
    if (!in_plan || point.floor < 1 || point.floor > count_) return std::nullopt;
    return first_on(point.floor) + *in_plan;
}

Bearing Floors::bearing(Cell cell, Direction direction) const {
    return std::visit(
        [&](const auto& shape) { return shape.bearing(cell % cells_per_floor_, direction); },
        plan_);
}

Direction Floors::direction_towards(Cell cell, Bearing arrow) const {
    return std::visit(
        [&](const auto& shape) { return shape.direction_towards(cell % cells_per_floor_, arrow); },
        plan_);
}

Position Floors::extent() const {
    return extent_in(columns_);
}

Position Floors::centre(Cell cell) const {
    return origin(floor_of(cell)) +
           std::visit([&](const auto& shape) { return shape.centre(cell % cells_per_floor_); },
                      plan_);
}

Position Floors::origin(int floor) const {
    const int row = (floor - 1) / columns_;
    return {pitch_.x * ((floor - 1) % columns_), pitch_.y * row + gap_};
}

int Floors::floor_at(Position position) const {
    const auto column = static_cast<int>(std::clamp(position.x / pitch_.x, 0.0, columns_ - 1.0));
    const auto row = static_cast<int>(std::clamp(position.y / pitch_.y, 0.0, count_ - 1.0));
    return std::min(row * columns_ + column + 1, count_);
}

Position Floors::plan_extent() const {
    return std::visit([](const auto& shape) { return shape.extent(); }, plan_);
}

Position Floors::extent_in(int columns) const {
    const int last_row = (count_ - 1) / columns;
    return plan_extent() + Position{pitch_.x * (columns - 1), pitch_.y * last_row + gap_};
}

}  // namespace smartmaze
