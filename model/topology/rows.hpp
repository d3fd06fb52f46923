#pragma once

#include "model/topology/topology.hpp"

namespace smartmaze {

/// The numbering that shapes share when their cells lie in rows of one length.
class Rows {
public:
    Rows(int width, int height)
        : width_{static_cast<Cell>(width)}, count_{width_ * static_cast<Cell>(height)} {}

    int width() const { return static_cast<int>(width_); }
    int height() const { return static_cast<int>(count_ / width_); }
    int row_length(int /*y*/) const { return width(); }
    Cell cell_count() const { return count_; }

    Point point(Cell cell) const {
        return {static_cast<int>(cell % width_) + 1, static_cast<int>(cell / width_) + 1};
    }

    std::optional<Cell> cell_at(Point point) const {
        if (point.x < 1 || point.y < 1 || point.x > width() || point.y > height()) return {};
        if (point.floor != 1) return {};
        return static_cast<Cell>(point.y - 1) * width_ + static_cast<Cell>(point.x - 1);
    }

    static Bearing bearing(Cell /*cell*/, Direction direction) { return bearing_at_top(direction); }

    friend bool operator==(const Rows&, const Rows&) = default;

protected:
    Cell width_;
    Cell count_;
};

}  // namespace smartmaze
