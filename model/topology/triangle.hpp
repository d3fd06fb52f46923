#pragma once

#include <numbers>

#include "model/topology/rows.hpp"

namespace smartmaze {

/// Triangles that point up and down by turns, the first of them up. A cell owns the edge on its
/// right, and if it points up, the one below it.
class Triangle : public Rows {
public:
    static constexpr Edge edges_per_cell = 2;
    static constexpr double column_pitch = std::numbers::sqrt3 / 2;
    static constexpr double row_pitch = 1.5;

    using Rows::Rows;

    bool points_up(Cell cell) const { return (cell % width_ + cell / width_) % 2 == 0; }

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        using enum Direction;
        const Cell x = cell % width_;
        const bool has_base_below = points_up(cell);
        const Cell above = cell - width_;
        const Cell below = cell + width_;

        if (!has_base_below && cell >= width_) visit(Link{up, above, edge(above, 1)});
        if (x + 1 < width_) visit(Link{right, cell + 1, edge(cell, 0)});
        if (has_base_below && below < count_) visit(Link{down, below, edge(cell, 1)});
        if (x > 0) visit(Link{left, cell - 1, edge(cell - 1, 0)});
    }

    Position extent() const { return {(width() + 1) * column_pitch, height() * row_pitch}; }

    Position centre(Cell cell) const {
        const Point at = point(cell);
        return {at.x * column_pitch, at.y * row_pitch - (points_up(cell) ? 0.5 : 1)};
    }

    static Direction direction_towards(Cell /*cell*/, Bearing arrow) {
        return static_cast<Direction>(quarter_of(arrow));
    }

private:
    static Edge edge(Cell owner, Edge n) { return owner * edges_per_cell + n; }
};

static_assert(Topology<Triangle>);

}  // namespace smartmaze
