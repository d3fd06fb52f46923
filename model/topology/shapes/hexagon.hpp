#pragma once

#include <numbers>

#include "model/topology/shapes/rows.hpp"

namespace smartmaze {

/// Hexagons that stand on a corner, with every second row half a cell to the right. A cell owns
/// the edges on its right, down right and down left.
class Hexagon : public Rows {
public:
    static constexpr Edge edges_per_cell = 3;
    static constexpr double corner_radius = std::numbers::inv_sqrt3;
    static constexpr double row_pitch = corner_radius * 1.5;
    static constexpr ShapeTraits traits{.name = "hexagon",
                                        .pitch = {1, row_pitch},
                                        .wall_percent = 60,
                                        .door_width = 0.72,
                                        .owns_border_at_row_ends = true};

    using Rows::Rows;

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        using enum Direction;
        const Cell x = cell % width_;
        const Cell shift = cell / width_ % 2;
        const bool has_above = cell >= width_;
        const bool has_below = cell + width_ < count_;
        const bool slants_left = x + shift > 0;
        const bool slants_right = x + shift < width_;
        // The right one of the two that the cell touches in that row.
        const Cell above = cell + shift - width_;
        const Cell below = cell + shift + width_;

        if (has_above && slants_right) visit(Link{up_right, above, edge(above, 2)});
        if (x + 1 < width_) visit(Link{right, cell + 1, edge(cell, 0)});
        if (has_below && slants_right) visit(Link{down_right, below, edge(cell, 1)});
        if (has_below && slants_left) visit(Link{down_left, below - 1, edge(cell, 2)});
        if (x > 0) visit(Link{left, cell - 1, edge(cell - 1, 0)});
        if (has_above && slants_left) visit(Link{up_left, above - 1, edge(above - 1, 1)});
    }

    Position extent() const {
        return {width() + (height() > 1 ? 0.5 : 0), (height() - 1) * row_pitch + 2 * corner_radius};
    }

    Position centre(Cell cell) const {
        const Point at = point(cell);
        return {at.x - (is_shifted(cell) ? 0 : 0.5), (at.y - 1) * row_pitch + corner_radius};
    }

    /// Up and down keep to the column.
    Direction direction_towards(Cell cell, Bearing arrow) const {
        using enum Direction;
        return (is_shifted(cell)
                    ? std::array{up_left, right, down_left, left}
                    : std::array{up_right, right, down_right, left})[quarter_of(arrow)];
    }

    Sides sides(Cell cell) const {
        const Position middle = centre(cell);
        Sides sides;
        sides.add(middle + Position{0, -corner_radius}, Direction::up_right);
        sides.add(middle + Position{0.5, -corner_radius / 2}, Direction::right);
        sides.add(middle + Position{0.5, corner_radius / 2}, Direction::down_right);
        sides.add(middle + Position{0, corner_radius}, Direction::down_left);
        sides.add(middle + Position{-0.5, corner_radius / 2}, Direction::left);
        sides.add(middle + Position{-0.5, -corner_radius / 2}, Direction::up_left);
        return sides;
    }

    /// It is the cell with the nearest centre, which can be in only two rows.
    std::optional<Cell> cell_under(Position position) const {
        const double rows_down = (position.y - corner_radius) / row_pitch;
        const auto nearest_in = [&](int y) {
            const double across = position.x - (y % 2 == 0 ? 0.5 : 0);
            const Position gap{across - std::floor(across) - 0.5, (rows_down + 1 - y) * row_pitch};
            return std::pair{dot(gap, gap), Point{line_at(across, width()), y}};
        };
        const int upper_row = line_at(rows_down, height());
        const auto above = nearest_in(upper_row);
        const auto below = nearest_in(upper_row + 1);
        return cell_at(above.first < below.first ? above.second : below.second);
    }

    void for_each_cell_in(Area area, const CellVisitor& visit) const {
        visit_area(area, traits.pitch, {0.5, 1.0 / 3}, visit);
    }

private:
    static Edge edge(Cell owner, Edge n) { return owner * edges_per_cell + n; }
    bool is_shifted(Cell cell) const { return cell / width_ % 2 == 1; }
};

}  // namespace smartmaze
