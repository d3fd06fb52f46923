#pragma once

#include "model/limits.hpp"
#include "model/topology/shape_traits.hpp"

namespace smartmaze {

/// What shapes share when their cells lie in rows of one length.
class Rows {
public:
    Rows(int width, int height)
        : width_{static_cast<Cell>(width)}, count_{width_ * static_cast<Cell>(height)} {}

    static std::optional<Error> check_size(std::int64_t width, std::int64_t height) {
        if (width < 1 || height < 1 || (width == 1 && height == 1))
            return error_with(ErrorCode::size_too_small, width, height);
        if (width > limits::cells / height)
            return error_with(ErrorCode::too_many_cells, width, height, limits::cells);
        return std::nullopt;
    }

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

    static Direction facing_after(Cell /*from*/, Link link) { return link.direction; }
    static std::optional<Bearing> up_arrow_bearing(Cell /*cell*/) { return std::nullopt; }
    std::pair<Cell, Cell> default_ends() const { return {0, count_ - 1}; }

    Error outside_error(Point point) const {
        return error_with(ErrorCode::outside_maze, point.x, point.y, width(), height());
    }

    static std::array<CellOffset, 2> legs(Point from, Point to) {
        using enum Direction;
        return {CellOffset::along(to.x - from.x, right, left),
                CellOffset::along(to.y - from.y, down, up)};
    }

    friend bool operator==(const Rows&, const Rows&) = default;

protected:
    /// A cell begins at its column and row times the pitch, and may overhang by some pitches.
    void visit_area(Area area, Position pitch, Position overhang, const CellVisitor& visit) const {
        const int first_x = line_at(area.least.x / pitch.x - overhang.x, width());
        const int first_y = line_at(area.least.y / pitch.y - overhang.y, height());
        const int last_x = line_at(area.most.x / pitch.x, width());
        const int last_y = line_at(area.most.y / pitch.y, height());
        for (int y = first_y; y <= last_y; ++y) {
            for (int x = first_x; x <= last_x; ++x) {
                if (const auto cell = cell_at({x, y})) visit(*cell);
            }
        }
    }

    Cell width_;
    Cell count_;
};

}  // namespace smartmaze
