#pragma once

#include <string_view>

#include "model/error.hpp"
#include "model/topology/geometry.hpp"

namespace smartmaze {

/// The constants of a shape. Code asks these, and never which shape it has.
struct ShapeTraits {
    std::string_view name;  ///< In files and commands.
    /// Its size is columns and rows of equal length. If not, it is one number: the height.
    bool has_rows = true;
    bool has_straight_rows = true;  ///< Each cell of a row is linked to the next, on its right.
    int least_columns = 1;          ///< For its rows to touch one another.
    int least_rows = 1;
    Position pitch{1, 1};  ///< From one column and one row to the next, in cell widths.
    /// The columns and rows that look as large as one of squares, for a change of shape.
    Position nominal_density{1, 1};
    int wall_percent = 40;  ///< The share of edges that are walls in a Simple maze.
    double door_width = 1;  ///< Scales the trails and marks that must fit through a side.
    bool has_right_angles = false;
    bool has_curved_corridors = false;
    /// Only the cells at the ends of a row, and those of the last row, own an edge of the border.
    bool owns_border_at_row_ends = false;
    ErrorCode cut_out_error = ErrorCode::cell_cut_out;
};

// clang-format off
/// A Topology of one floor that can also be sized, drawn and spoken of. Grid says what each of
/// these means, and Rows has all but the geometry for a shape that lies in rows.
template <class T>
concept FlatShape = Topology<T> && requires(const T shape, Cell cell, Point point, Link link) {
    { T::traits } -> std::convertible_to<ShapeTraits>;
    { T::check_size(std::int64_t{}, std::int64_t{}) } -> std::same_as<std::optional<Error>>;
    T{1, 1};
    { shape.sides(cell) } -> std::same_as<Sides>;
    { shape.cell_under(Position{}) } -> std::same_as<std::optional<Cell>>;
    shape.for_each_cell_in(Area{}, CellVisitor{});
    { shape.default_ends() } -> std::same_as<std::pair<Cell, Cell>>;
    { shape.outside_error(point) } -> std::same_as<Error>;
    { shape.legs(point, point) } -> std::same_as<std::array<CellOffset, 2>>;
    { shape.facing_after(cell, link) } -> std::same_as<Direction>;
    { shape.up_arrow_bearing(cell) } -> std::same_as<std::optional<Bearing>>;
};
// clang-format on

}  // namespace smartmaze
