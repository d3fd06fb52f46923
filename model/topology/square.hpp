#pragma once

#include "model/topology/topology.hpp"

namespace smartmaze {

/// Square cells in a rectangle. A cell owns the edges on its right and below it.
class Square {
public:
    static constexpr Edge edges_per_cell = 2;

    Square(int width, int height)
        : width_{static_cast<Cell>(width)}, count_{width_ * static_cast<Cell>(height)} {}

    static Edge right_of(Cell cell) { return cell * edges_per_cell; }
    static Edge below(Cell cell) { return cell * edges_per_cell + 1; }

    int width() const { return static_cast<int>(width_); }
    int height() const { return static_cast<int>(count_ / width_); }
    int row_length(int /*y*/) const { return width(); }
    Cell cell_count() const { return count_; }

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        const Cell x = cell % width_;
        if (cell >= width_) visit(Link{Direction::up, cell - width_, below(cell - width_)});
        if (x + 1 < width_) visit(Link{Direction::right, cell + 1, right_of(cell)});
        if (cell + width_ < count_) visit(Link{Direction::down, cell + width_, below(cell)});
        if (x > 0) visit(Link{Direction::left, cell - 1, right_of(cell - 1)});
    }

    Point point(Cell cell) const {
        return {static_cast<int>(cell % width_) + 1, static_cast<int>(cell / width_) + 1};
    }

    std::optional<Cell> cell_at(Point point) const {
        if (point.x < 1 || point.y < 1 || point.x > width() || point.y > height()) return {};
        return static_cast<Cell>(point.y - 1) * width_ + static_cast<Cell>(point.x - 1);
    }

    Position extent() const {
        return {static_cast<double>(width()), static_cast<double>(height())};
    }

    Position centre(Cell cell) const {
        const auto [x, y] = point(cell);
        return {x - 0.5, y - 0.5};
    }

    static Bearing bearing(Cell /*cell*/, Direction direction) {
        return static_cast<int>(direction) * 90;
    }

    static Direction direction_towards(Cell /*cell*/, Bearing bearing) {
        return static_cast<Direction>((bearing + 45) / 90 % 4);
    }

    friend bool operator==(const Square&, const Square&) = default;

private:
    Cell width_;
    Cell count_;
};

static_assert(Topology<Square>);

}  // namespace smartmaze
