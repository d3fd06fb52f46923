#pragma once

#include <numbers>

#include "model/topology/shapes/rows.hpp"

namespace smartmaze {

/// Triangles that point up and down by turns, the first of them up. A cell owns the edge on its
/// right, and if it points up, the one below it.
class Triangle : public Rows {
public:
    static constexpr Edge edges_per_cell = 2;
    static constexpr double column_pitch = std::numbers::sqrt3 / 2;
    static constexpr double row_pitch = 1.5;
    static constexpr ShapeTraits traits{.name = "triangle",
                                        .least_columns = 2,
                                        .pitch = {column_pitch, row_pitch},
                                        .nominal_density = {std::numbers::sqrt3, 1},
                                        .wall_percent = 20};

    using Rows::Rows;

    static std::optional<Error> check_size(std::int64_t width, std::int64_t height) {
        auto error = Rows::check_size(width, height);
        if (!error && width == 1 && height > 2) return Error{ErrorCode::triangles_apart};
        return error;
    }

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

    Sides sides(Cell cell) const {
        const Position middle = centre(cell);
        Sides sides;
        if (points_up(cell)) {
            sides.add(middle + Position{0, -1}, Direction::right);
            sides.add(middle + Position{column_pitch, 0.5}, Direction::down);
            sides.add(middle + Position{-column_pitch, 0.5}, Direction::left);
        } else {
            sides.add(middle + Position{-column_pitch, -0.5}, Direction::up);
            sides.add(middle + Position{column_pitch, -0.5}, Direction::right);
            sides.add(middle + Position{0, 1}, Direction::left);
        }
        return sides;
    }

    /// One slanting side crosses each strip between the centres of two columns.
    std::optional<Cell> cell_under(Position position) const {
        const Position in_strips{position.x / column_pitch, position.y / row_pitch};
        const int x = line_at(in_strips.x, width() + 1);
        const int y = line_at(in_strips.y, height());
        const Position within = in_strips - Position{x - 1.0, y - 1.0};
        const bool is_past_side = (x + y) % 2 == 0 ? within.x + within.y > 1 : within.x > within.y;
        return cell_at({is_past_side ? x : x - 1, y});
    }

    void for_each_cell_in(Area area, const CellVisitor& visit) const {
        visit_area(area, traits.pitch, {1, 0}, visit);
    }

private:
    static Edge edge(Cell owner, Edge n) { return owner * edges_per_cell + n; }
};

}  // namespace smartmaze
