#pragma once

#include <functional>

#include "model/topology/grid.hpp"
#include "view/painting/curve.hpp"

/// Where cells and walls lie on the plane, in cell widths. With model/topology, this is the only
/// place that knows what a shape looks like.
namespace smartmaze {

struct Area {
    Position least;
    Position most;
};

/// One side of a cell, running clockwise round it.
struct Side : Curve {
    std::optional<Link> link{};  ///< None on the grid's border.

    /// Into the cell, from the side's middle.
    Position inward() const { return right_of(heading_at(0.5)); }
};

/// A cell's sides, clockwise. Each is the whole of what it shares with one neighbour. Stairs are
/// not among them.
class Sides {
public:
    static constexpr std::size_t most = 6;

    Sides(const Grid& grid, Cell cell);
    const Side* begin() const { return sides_.data(); }
    const Side* end() const { return sides_.data() + size_; }

private:
    void outline(const Square& shape, Cell cell);
    void outline(const Hexagon& shape, Cell cell);
    void outline(const Triangle& shape, Cell cell);
    void outline(const Circle& shape, Cell cell);
    void outline(const Floors& floors, Cell cell);

    /// A side runs from its corner to that of the next.
    void add(Position corner, Direction direction, double turn = 0);

    std::array<Side, most> sides_;
    std::array<Direction, most> directions_{};
    std::size_t size_ = 0;
};

std::optional<Cell> cell_under(const Grid& grid, Position position);

/// Visits once every cell that reaches into the area, and some near it. It takes no time over the
/// others.
void for_each_cell_in(const Grid& grid, Area area, const std::function<void(Cell)>& visit);

}  // namespace smartmaze
