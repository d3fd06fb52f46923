#include "model/topology/grid.hpp"

#include <algorithm>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

Result<Floors::Plan> circle_of(std::int64_t rings) {
    // A ring has more cells than its number, so this many are past the limit, yet can be counted.
    constexpr std::int64_t too_many = 15'000;
    if (rings < 2) return Error{ErrorCode::too_few_rings};

    const Circle circle{static_cast<int>(std::min(rings, too_many))};
    if (circle.cell_count() > limits::cells) {
        return error_with(ErrorCode::too_many_rings, rings, limits::cells);
    }
    return Floors::Plan{circle};
}

Result<Floors::Plan> plan_of(Shape shape, std::int64_t width, std::int64_t height) {
    if (shape == Shape::circle) return circle_of(height);
    if (width < 1 || height < 1 || (width == 1 && height == 1)) {
        return error_with(ErrorCode::size_too_small, width, height);
    }
    if (width > limits::cells / height) {
        return error_with(ErrorCode::too_many_cells, width, height, limits::cells);
    }
    const auto columns = static_cast<int>(width);
    const auto rows = static_cast<int>(height);
    if (shape == Shape::square) return Floors::Plan{Square{columns, rows}};
    if (shape == Shape::hexagon) return Floors::Plan{Hexagon{columns, rows}};
    if (columns == 1 && rows > 2) return Error{ErrorCode::triangles_apart};
    return Floors::Plan{Triangle{columns, rows}};
}

}  // namespace

Result<Grid> Grid::make(Shape shape, std::int64_t width, std::int64_t height, std::int64_t floors) {
    const auto plan = plan_of(shape, width, height);
    if (!plan) return plan.error();
    if (floors == 1) return std::visit([](const auto& level) { return Grid{level}; }, *plan);
    if (floors < 1 || floors > limits::floors) {
        return error_with(ErrorCode::floors_out_of_range, floors, limits::floors);
    }
    const Floors stack{*plan, static_cast<int>(floors)};
    if (stack.cells_per_floor() > limits::cells / floors) {
        return error_with(ErrorCode::too_many_floors, floors, stack.cells_per_floor(),
                          limits::cells);
    }
    return Grid{stack};
}

Floors::Plan Grid::plan() const {
    return visit([]<Topology T>(const T& shape) -> Floors::Plan {
        if constexpr (std::same_as<T, Floors>) {
            return shape.plan();
        } else {
            return shape;
        }
    });
}

Shape Grid::shape() const {
    return static_cast<Shape>(plan().index());  // the alternatives are in the order of Shape
}

int Grid::width() const {
    return visit([](const auto& shape) { return shape.width(); });
}

int Grid::height() const {
    return visit([](const auto& shape) { return shape.height(); });
}

int Grid::row_length(int y) const {
    return visit([&](const auto& shape) { return shape.row_length(y); });
}

Cell Grid::cell_count() const {
    return visit([](const auto& shape) { return shape.cell_count(); });
}

Edge Grid::edges_per_cell() const {
    return visit([](const auto& shape) { return shape.edges_per_cell; });
}

Links Grid::links(Cell cell) const {
    Links links;
    visit([&](const auto& shape) {
        shape.for_each_link(cell, [&](Link link) { links.push_back(link); });
    });
    return links;
}

Point Grid::point(Cell cell) const {
    return visit([&](const auto& shape) { return shape.point(cell); });
}

std::optional<Cell> Grid::cell_at(Point point) const {
    return visit([&](const auto& shape) { return shape.cell_at(point); });
}

Position Grid::extent() const {
    return visit([](const auto& shape) { return shape.extent(); });
}

Position Grid::centre(Cell cell) const {
    return visit([&](const auto& shape) { return shape.centre(cell); });
}

Bearing Grid::bearing(Cell cell, Direction direction) const {
    return visit([&](const auto& shape) { return shape.bearing(cell, direction); });
}

Direction Grid::direction_towards(Cell cell, Bearing arrow) const {
    return visit([&](const auto& shape) { return shape.direction_towards(cell, arrow); });
}

Direction Grid::facing_after(Cell from, Link link, Direction before) const {
    if (is_stairs(link.direction)) return before;
    if (shape() != Shape::circle) return link.direction;
    if (point(link.to).y > point(from).y) return Direction::outward;
    if (point(link.to).y > 1) return link.direction;

    // The centre has no inward, so it is the door across from this one.
    const int doors = row_length(2);
    return links(link.to)[static_cast<std::size_t>((point(from).x - 1 + doors / 2) % doors)]
        .direction;
}

}  // namespace smartmaze
