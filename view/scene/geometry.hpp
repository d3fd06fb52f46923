#pragma once

#include <functional>
#include <span>

#include "model/topology/grid.hpp"

/// Where cells and walls lie on the plane, in cell widths. With model/topology, this is the only
/// place that knows what a shape looks like.
namespace smartmaze {

struct Area {
    Position least;
    Position most;
};

/// One side of a cell.
struct Side {
    Position from;
    Position to;
    std::optional<Link> link;  ///< None on the grid's border.
};

/// A cell's sides, clockwise.
class Sides {
public:
    Sides(const Grid& grid, Cell cell);
    const Side* begin() const { return sides_.data(); }
    const Side* end() const { return sides_.data() + size_; }

private:
    std::array<Side, 8> sides_;
    std::size_t size_ = 0;
};

std::optional<Cell> cell_under(const Grid& grid, Position position);

/// Visits every cell that reaches into the area, and takes no time over the others.
void for_each_cell_in(const Grid& grid, Area area, const std::function<void(Cell)>& visit);

/// One cell width towards a bearing.
Position unit_towards(Bearing bearing);
Bearing bearing_of(Position way);

double distance_to_line(Position point, Position from, Position to);

}  // namespace smartmaze
