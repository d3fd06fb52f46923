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

    /// A weave is made of squares, and traced cells count as organic.
    Shape shape() const {
        return is_woven() ? Shape::square : static_cast<Shape>(floor_shape().index());
    }
    const ShapeTraits& traits() const { return traits_of(shape()); }
    bool is_flat_squares() const {
        return floors() == 1 && std::holds_alternative<Square>(floor_shape());
    }
    const StoredCells* stored_cells() const { return std::get_if<StoredCells>(&floor_shape()); }
    bool is_woven() const { return has_cells_of(StoredCells::Kind::woven); }
    bool is_traced() const { return has_cells_of(StoredCells::Kind::traced); }
    /// What its shape and size alone give, with no crossings and nothing traced.
    Grid plain() const { return *make(shape(), width(), height(), floors()); }
    Grid one_floor() const { return {floor_shape(), 1}; }

    const Crossings& crossings() const;
    /// The bridge that a link from a cell passes under, if it is a tunnel.
    std::optional<Cell> bridge_over(Cell from, Cell to) const;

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
    std::vector<CellOffset> legs(Cell from, Cell to) const;
    /// Where the Up arrow points, in a cell where the arrows turn with the maze.
    std::optional<Bearing> up_arrow_bearing(Cell cell) const;
    /// The way that someone faces after taking a link. Stairs leave it as it was.
    Direction facing_after(Cell from, Link link, Direction before) const;

private:
    Grid(const AnyShape& shape, int count) : Floors{shape, count} {}

    bool has_cells_of(StoredCells::Kind kind) const {
        return stored_cells() != nullptr && stored_cells()->kind() == kind;
    }
};

}  // namespace smartmaze
