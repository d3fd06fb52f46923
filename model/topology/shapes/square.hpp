#pragma once

#include "model/topology/shapes/rows.hpp"

namespace smartmaze {

/// Square cells in a rectangle. A cell owns the edges on its right and below it.
class Square : public Rows {
public:
    static constexpr Edge edges_per_cell = 2;
    static constexpr ShapeTraits traits{
        .name = "square", .has_right_angles = true, .owns_border_at_row_ends = true};

    using Rows::Rows;

    static Edge right_of(Cell cell) { return cell * edges_per_cell; }
    static Edge below(Cell cell) { return cell * edges_per_cell + 1; }

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        const Cell x = cell % width_;
        if (cell >= width_) visit(Link{Direction::up, cell - width_, below(cell - width_)});
        if (x + 1 < width_) visit(Link{Direction::right, cell + 1, right_of(cell)});
        if (cell + width_ < count_) visit(Link{Direction::down, cell + width_, below(cell)});
        if (x > 0) visit(Link{Direction::left, cell - 1, right_of(cell - 1)});
    }

    Position extent() const {
        return {static_cast<double>(width()), static_cast<double>(height())};
    }

    Position centre(Cell cell) const {
        const Point at = point(cell);
        return {at.x - 0.5, at.y - 0.5};
    }

    static Direction direction_towards(Cell /*cell*/, Bearing arrow) {
        return static_cast<Direction>(quarter_of(arrow));
    }

    Sides sides(Cell cell) const {
        const Position middle = centre(cell);
        Sides sides;
        sides.add(middle + Position{-0.5, -0.5}, Direction::up);
        sides.add(middle + Position{0.5, -0.5}, Direction::right);
        sides.add(middle + Position{0.5, 0.5}, Direction::down);
        sides.add(middle + Position{-0.5, 0.5}, Direction::left);
        return sides;
    }

    std::optional<Cell> cell_under(Position position) const {
        return cell_at({line_at(position.x, width()), line_at(position.y, height())});
    }

    void for_each_cell_in(Area area, const CellVisitor& visit) const {
        visit_area(area, traits.pitch, {0, 0}, visit);
    }
};

}  // namespace smartmaze
