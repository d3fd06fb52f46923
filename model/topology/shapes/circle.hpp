#pragma once

#include <bit>

#include "model/topology/shape_traits.hpp"

namespace smartmaze {

/// Rings one cell deep round a disc, which counts as the first ring. The next have 6, 12 and 24
/// cells, and from there the count doubles whenever the radius has. A cell owns its clockwise and
/// its inward edge.
class Circle {
public:
    static constexpr Edge edges_per_cell = 2;

    static constexpr ShapeTraits traits{.name = "circle",
                                        .has_rows = false,
                                        .has_straight_rows = false,
                                        .least_rows = 2,
                                        .nominal_density = {0.5, 0.5},
                                        .has_curved_corridors = true,
                                        .cut_out_error = ErrorCode::place_cut_out};

    Circle(int /*width*/, int rings) : rings_{static_cast<Cell>(rings)} {}
    static std::optional<Error> check_size(std::int64_t width, std::int64_t rings);

    int width() const { return row_length(height()); }
    int height() const { return static_cast<int>(rings_); }
    static int row_length(int y) { return static_cast<int>(ring_length(static_cast<Cell>(y - 1))); }
    Cell cell_count() const { return first_of(rings_); }

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        using enum Direction;
        if (cell == 0) {
            Cell to = 1;
            for (const Direction way : ways_from_centre) {
                visit(Link{way, to, inside_of(to)});
                ++to;
            }
            return;
        }
        const Cell ring = ring_of(cell);
        const Cell length = ring_length(ring);
        const Cell first = first_of(ring);
        const Cell place = cell - first;

        if (ring + 1 < rings_) {
            const bool splits = ring_length(ring + 1) > length;
            const Cell out = cell + length + (splits ? place : 0);
            visit(Link{splits ? outward_left : outward, out, inside_of(out)});
            if (splits) visit(Link{outward_right, out + 1, inside_of(out + 1)});
        }
        visit(Link{clockwise, place + 1 < length ? cell + 1 : first, after(cell)});

        const Cell inner = ring_length(ring - 1);
        const Cell in = ring == 1 ? 0 : first - inner + (inner < length ? place / 2 : place);
        visit(Link{inward, in, inside_of(cell)});

        const Cell before = (place > 0 ? cell : first + length) - 1;
        visit(Link{anticlockwise, before, after(before)});
    }

    static Point point(Cell cell) {
        const Cell ring = ring_of(cell);
        return {static_cast<int>(cell - first_of(ring)) + 1, static_cast<int>(ring) + 1};
    }

    std::optional<Cell> cell_at(Point point) const {
        if (point.y < 1 || point.y > height() || point.floor != 1) return {};
        if (point.x < 1 || point.x > row_length(point.y)) return {};
        return first_of(static_cast<Cell>(point.y - 1)) + static_cast<Cell>(point.x - 1);
    }

    Position extent() const { return {2.0 * rings_, 2.0 * rings_}; }
    Position centre(Cell cell) const;
    static Bearing bearing(Cell cell, Direction direction);

    /// The arrows keep their meaning all the way round, so that they can be followed by ear: up is
    /// outward and right is clockwise.
    Direction direction_towards(Cell cell, Bearing arrow) const;

    static std::optional<Bearing> up_arrow_bearing(Cell cell);
    static Direction facing_after(Cell from, Link link);
    static std::array<CellOffset, 2> legs(Point from, Point to);

    /// From the top of the rim to the centre.
    std::pair<Cell, Cell> default_ends() const { return {first_of(rings_ - 1), 0}; }
    Error outside_error(Point point) const;

    Sides sides(Cell cell) const;
    std::optional<Cell> cell_under(Position position) const;
    void for_each_cell_in(Area area, const CellVisitor& visit) const;

    friend bool operator==(const Circle&, const Circle&) = default;

private:
    static constexpr std::array ways_from_centre{Direction::up_right,   Direction::right,
                                                 Direction::down_right, Direction::down_left,
                                                 Direction::left,       Direction::up_left};

    // Here rings count from 0. For each power of two m, rings 3m to 6m - 1 have 24m cells each,
    // and the first of those cells is number 24m² - 5.
    static Cell ring_length(Cell ring) {
        if (ring < 3) return ring == 0 ? 1 : ring * 6;
        return 24 * std::bit_floor(ring / 3);
    }

    static Cell first_of(Cell ring) {
        if (ring < 3) return ring == 2 ? 7 : ring;
        const Cell m = std::bit_floor(ring / 3);
        return 24 * m * (ring - 2 * m) - 5;
    }

    static Cell ring_of(Cell cell) {
        if (cell < first_of(3)) return cell < first_of(2) ? Cell{cell > 0} : 2;
        const Cell m_squared_or_more = (cell + 5) / 24;
        const auto log_m = (std::bit_width(m_squared_or_more) - 1) / 2;
        return (m_squared_or_more >> log_m) + (Cell{2} << log_m);
    }

    static Edge after(Cell cell) { return cell * edges_per_cell; }
    static Edge inside_of(Cell cell) { return cell * edges_per_cell + 1; }

    Cell rings_;
};

}  // namespace smartmaze
