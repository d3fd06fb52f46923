#include "model/topology/offset.hpp"

#include <cmath>

namespace smartmaze {

Offset offset_between(const Grid& grid, Cell from, Cell to) {
    const Point here = grid.point(from);
    const Point there = grid.point(to);
    if (grid.shape() != Shape::circle)
        return {there.x - here.x, there.y - here.y, there.floor - here.floor};

    const auto turn_of = [&](Point point) { return (point.x - 0.5) / grid.row_length(point.y); };
    const double turn =
        here.y == 1 || there.y == 1 ? 0 : std::remainder(turn_of(there) - turn_of(here), 1);

    // Just short of a half, so that the cell straight outward is never said to lie to one side.
    const double places = turn * grid.row_length(here.y);
    return {static_cast<int>(places + std::copysign(0.49, places)), here.y - there.y,
            there.floor - here.floor};
}

Position displacement(const Grid& grid, Cell from, Cell to) {
    return grid.centre(to % grid.cells_per_floor()) - grid.centre(from % grid.cells_per_floor());
}

}  // namespace smartmaze
