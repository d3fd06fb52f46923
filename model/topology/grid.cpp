#include "model/topology/grid.hpp"

#include <algorithm>

#include "model/limits.hpp"

namespace smartmaze {

Result<Grid> Grid::make(Shape shape, std::int64_t width, std::int64_t height, std::int64_t floors) {
    const auto index = static_cast<std::size_t>(shape);
    if (auto error = Shapes::size_checks.at(index)(width, height)) return *error;
    return make(Shapes::makers.at(index)(static_cast<int>(width), static_cast<int>(height)),
                floors);
}

Result<Grid> Grid::make(const AnyShape& floor_shape, std::int64_t floors) {
    if (floors < 1 || floors > limits::floors)
        return error_with(ErrorCode::floors_out_of_range, floors, limits::floors);
    const Grid grid{floor_shape, static_cast<int>(floors)};
    if (grid.cells_per_floor() > limits::cells / floors) {
        return error_with(ErrorCode::too_many_floors, floors, grid.cells_per_floor(),
                          limits::cells);
    }
    return grid;
}

const Crossings& Grid::crossings() const {
    static const Crossings none;
    return is_woven() ? stored_cells()->crossings() : none;
}

std::optional<Cell> Grid::bridge_over(Cell from, Cell to) const {
    if (!is_woven() || length_of(displacement(from, to)) < 1.5) return std::nullopt;
    return (from + to) / 2;
}

Position Grid::nominal_size() const {
    return {nominal_width() / traits().nominal_density.x, height() / traits().nominal_density.y};
}

Direction Grid::facing_after(Cell from, Link link, Direction before) const {
    if (is_stairs(link.direction)) return before;
    const Link level{link.direction, on_first_floor(link.to), link.edge};
    return visit_shape(
        [&](const auto& shape) { return shape.facing_after(on_first_floor(from), level); });
}

std::optional<Bearing> Grid::up_arrow_bearing(Cell cell) const {
    return visit_shape(
        [&](const auto& shape) { return shape.up_arrow_bearing(on_first_floor(cell)); });
}

std::pair<Cell, Cell> Grid::default_ends() const {
    const auto ends = visit_shape([](const auto& shape) { return shape.default_ends(); });
    return {ends.first, cell_count() - cells_per_floor() + ends.second};
}

Error Grid::outside_error(Point point) const {
    if (point.floor < 1 || point.floor > floors())
        return error_with(ErrorCode::no_such_floor, point.floor, floors());
    return visit_shape([&](const auto& shape) { return shape.outside_error(point); });
}

Position Grid::displacement(Cell from, Cell to) const {
    return centre(on_first_floor(to)) - centre(on_first_floor(from));
}

std::vector<CellOffset> Grid::legs(Cell from, Cell to) const {
    const auto level =
        visit_shape([&](const auto& shape) { return shape.legs(point(from), point(to)); });
    const int climb = point(to).floor - point(from).floor;
    std::vector all{level[0], level[1],
                    CellOffset::along(climb, Direction::stairs_up, Direction::stairs_down)};
    std::erase_if(all, [](CellOffset leg) { return leg.cells == 0; });
    return all;
}

}  // namespace smartmaze
