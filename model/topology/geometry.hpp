#pragma once

#include <algorithm>
#include <functional>

#include "model/topology/curve.hpp"

namespace smartmaze {

/// A rectangle on the plane, in cell widths.
struct Area {
    Position least;
    Position most;
};

using CellVisitor = std::function<void(Cell)>;

/// The column, row or ring at a coordinate, or the one just outside the grid.
inline int line_at(double coordinate, int count) {
    return static_cast<int>(std::clamp(coordinate + 1, 0.0, count + 1.0));
}

/// One side of a cell, running clockwise round it.
struct Side : Curve {
    /// A shape that stores its cells has sides with no link, whose direction another may share.
    enum class Kind : std::uint8_t { by_direction, border, fixed_wall };

    Direction direction{};
    Kind kind = Kind::by_direction;
    std::optional<Link> link{};  ///< None on the grid's border, and for a fixed wall.

    /// Into the cell, from the side's middle.
    Position inward() const { return right_of(heading_at(0.5)); }
};

/// A cell's outline, clockwise. Each side is all that it shares with one neighbour.
class Sides {
public:
    static constexpr std::size_t most = 10;

    /// Adds the side that runs from this corner to that of the next. Floors::sides() joins them up.
    Side& add(Position corner, Direction direction, double turn = 0) {
        return sides_[size_++] = {{corner, {}, turn}, direction};
    }

    Side* begin() { return sides_.data(); }
    Side* end() { return sides_.data() + size_; }
    const Side* begin() const { return sides_.data(); }
    const Side* end() const { return sides_.data() + size_; }

private:
    std::array<Side, most> sides_;
    std::size_t size_ = 0;
};

/// Part of the way from one cell to another, as people count it: "3 right" or "2 inward".
struct CellOffset {
    int cells;
    Direction direction;

    static CellOffset along(int signed_cells, Direction forward, Direction backward) {
        return {std::abs(signed_cells), signed_cells > 0 ? forward : backward};
    }
};

}  // namespace smartmaze
