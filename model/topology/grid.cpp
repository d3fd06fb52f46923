#include "model/topology/grid.hpp"

#include "model/limits.hpp"

namespace smartmaze {

Result<Grid> Grid::make(Shape shape, std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || (width == 1 && height == 1)) {
        return error_with(Fault::size_too_small, width, height);
    }
    if (width > limits::cells / height) {
        return error_with(Fault::too_many_cells, width, height, limits::cells);
    }
    switch (shape) {
    case Shape::square: return Grid{Square{static_cast<int>(width), static_cast<int>(height)}};
    }
    return Error{Fault::bad_value};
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
    return visit([]<Topology T>(const T&) { return T::edges_per_cell; });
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

Direction Grid::direction_towards(Cell cell, Bearing bearing) const {
    return visit([&](const auto& shape) { return shape.direction_towards(cell, bearing); });
}

}  // namespace smartmaze
