#pragma once

#include "model/topology/shapes.hpp"

namespace smartmaze {

/// One or more floors of one shape, where stairs can join a cell to the same cell on the floor
/// above. Cells are numbered floor by floor, and each owns its stairs up, after the shape's own
/// edges. On the plane several floors lie side by side, each with room above it for its number.
///
/// The shape is chosen at run time, so that algorithms are compiled once more and not once a shape.
class Floors {
public:
    Floors(const AnyShape& floor_shape, int count);

    Edge edges_per_cell;

    const AnyShape& floor_shape() const { return floor_shape_; }  ///< The shape of one floor.
    int floors() const { return count_; }
    Cell cells_per_floor() const { return cells_per_floor_; }

    Cell first_on(int floor) const { return static_cast<Cell>(floor - 1) * cells_per_floor_; }
    int floor_of(Cell cell) const {
        return count_ == 1 ? 1 : static_cast<int>(cell / cells_per_floor_) + 1;
    }

    int width() const;   ///< Of the longest row.
    int height() const;  ///< Of one floor.
    int row_length(int y) const;
    Cell cell_count() const { return cells_per_floor_ * static_cast<Cell>(count_); }

    /// The level ones clockwise, then stairs up and stairs down.
    Links links(Cell cell) const;

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        for (const Link link : links(cell)) visit(link);
    }

    Point point(Cell cell) const;
    std::optional<Cell> cell_at(Point point) const;
    Bearing bearing(Cell cell, Direction direction) const;
    /// What an arrow key means where walls do not decide it. See also Links::by_arrow().
    Direction direction_towards(Cell cell, Bearing arrow) const;

    Position extent() const { return extent_in(columns_); }  ///< From the origin.
    Position centre(Cell cell) const;
    Position origin(int floor) const;  ///< The top left corner of a floor's plan.
    Position floor_extent() const;
    double gap() const { return gap_; }
    Sides sides(Cell cell) const;  ///< Stairs are not among them.
    std::optional<Cell> cell_under(Position position) const;
    /// Visits once every cell that reaches into the area, and some near it, but no others.
    void for_each_cell_in(Area area, const CellVisitor& visit) const;

    friend bool operator==(const Floors&, const Floors&) = default;

protected:
    template <class Ask>
    auto visit_shape(Ask ask) const {
        return std::visit(ask, floor_shape_);
    }

    /// The same cell on the first floor.
    Cell on_first_floor(Cell cell) const {
        return cell < cells_per_floor_ ? cell : cell % cells_per_floor_;
    }

private:
    Position extent_in(int columns) const;

    AnyShape floor_shape_;
    int count_;
    Cell cells_per_floor_;
    double gap_ = 0;
    Position pitch_;
    int columns_ = 1;
};

static_assert(Topology<Floors>);

}  // namespace smartmaze
