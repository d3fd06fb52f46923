#pragma once

#include <vector>

#include "model/topology/floors.hpp"

namespace smartmaze {

/// The cells of a maze, in any shape and on any number of floors. Work on every cell goes through
/// visit(), which chooses the shape once; the other members are for work on a few.
class Grid : public Floors {
public:
    /// Refuses a size under two cells or past the limits. A shape without rows ignores the width.
    static Result<Grid> make(Shape shape, std::int64_t width, std::int64_t height,
                             std::int64_t floors = 1);
    /// The same from a shape that is already made, as one that stores its cells must be.
    static Result<Grid> make(const AnyShape& floor_shape, std::int64_t floors);

    /// Calls the visitor with the fastest Topology for these cells.
    template <class Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        if (floors() > 1) return visitor(static_cast<const Floors&>(*this));
        return std::visit(visitor, floor_shape());
    }

    Shape shape() const { return static_cast<Shape>(floor_shape().index()); }
    const ShapeTraits& traits() const { return traits_of(shape()); }
    bool is_flat_squares() const { return floors() == 1 && shape() == Shape::square; }
    Edge edge_count() const { return cell_count() * edges_per_cell; }

    /// The width that a player gives for it, which for a shape without rows is its height.
    int nominal_width() const { return traits().has_rows ? width() : height(); }
    /// The columns and rows of squares that look as large.
    Position nominal_size() const;
    /// The start and the goal of a new maze.
    std::pair<Cell, Cell> default_ends() const;
    /// The error for a point that cell_at() does not find.
    Error outside_error(Point point) const;

    /// From one cell to another on the plane, as if both were on one floor.
    Position displacement(Cell from, Cell to) const;
    /// The same in cells along each axis, and then in floors. None of the legs is empty.
    std::vector<Leg> legs(Cell from, Cell to) const;
    /// Where the Up arrow points, in a cell where the arrows turn with the maze.
    std::optional<Bearing> up_arrow_bearing(Cell cell) const;
    /// The way that someone faces after taking a link. Stairs leave it as it was.
    Direction facing_after(Cell from, Link link, Direction before) const;

private:
    Grid(const AnyShape& shape, int count) : Floors{shape, count} {}
};

}  // namespace smartmaze
