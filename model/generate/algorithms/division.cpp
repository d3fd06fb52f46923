#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {
namespace {

/// Some columns of some rows, counted from 0. The columns are those of the longest row, so a cell
/// of an inner ring spans several, and they may run on past the top of a circle.
struct Chamber {
    int left;
    int columns;
    int top;
    int rows;
};

template <Topology T>
class Divider {
public:
    Divider(const T& shape, const CarveInput& input)
        : shape_{shape}, input_{input}, width_{shape.width()}, random_{input.seed},
          passages_{input.grid.edge_count()} {}

    BitSet divide_all() && {
        chambers_.push_back({0, width_, 0, shape_.height()});
        while (!chambers_.empty()) {
            input_.progress.check();
            const Chamber chamber = chambers_.back();
            chambers_.pop_back();
            divide(chamber);
        }
        return std::move(passages_);
    }

private:
    int span(int y) const { return T::traits.has_rows ? 1 : width_ / shape_.row_length(y + 1); }

    int below(int bound) {
        return static_cast<int>(random_.below(static_cast<std::uint64_t>(bound)));
    }

    bool holds(const Chamber& chamber, Cell cell) const {
        const Point point = shape_.point(cell);
        const int y = point.y - 1;
        const int x = ((point.x - 1) * span(y) - chamber.left % width_ + width_) % width_;
        return y >= chamber.top && y < chamber.top + chamber.rows && x < chamber.columns;
    }

    std::vector<Cell> cells_in(const Chamber& chamber) const {
        std::vector<Cell> cells;
        for (int y = chamber.top; y < chamber.top + chamber.rows; ++y) {
            for (int x = chamber.left; x < chamber.left + chamber.columns; x += span(y)) {
                const auto cell = shape_.cell_at({x % width_ / span(y) + 1, y + 1});
                if (cell && !input_.cut.contains(*cell)) cells.push_back(*cell);
            }
        }
        return cells;
    }

    void divide(Chamber chamber) {
        const int least =
            chamber.rows > 1 && T::traits.has_straight_rows ? T::traits.least_columns : 1;
        const int step = span(chamber.top);
        const int places = chamber.columns / step - 2 * least + 1;
        const int breadth = chamber.columns / span(chamber.top + chamber.rows / 2) / least;
        const bool is_wide = breadth > chamber.rows || (breadth == chamber.rows && below(2) == 0);

        if (places > 0 && (is_wide || chamber.rows == 1)) {
            // Whole rings are first cut anywhere, or one wall would run from the centre to the top.
            if (!T::traits.has_rows && chamber.columns == width_)
                chamber.left = below(width_ / step) * step;
            const int columns = (least + below(places)) * step;
            const int left = chamber.left + columns;
            part({chamber.left, columns, chamber.top, chamber.rows},
                 {left, chamber.columns - columns, chamber.top, chamber.rows},
                 {left, 1, chamber.top, chamber.rows});
        } else if (chamber.rows > 1) {
            const int rows = 1 + below(chamber.rows - 1);
            const int top = chamber.top + rows;
            part({chamber.left, chamber.columns, chamber.top, rows},
                 {chamber.left, chamber.columns, top, chamber.rows - rows},
                 {chamber.left, chamber.columns, top, 1});
        } else {
            input_.progress.advance();
        }
    }

    /// Opens one door into the first chamber from the strip of the second that lies along it.
    void part(const Chamber& first, const Chamber& second, const Chamber& strip) {
        chambers_.push_back(first);
        chambers_.push_back(second);
        if (input_.observer != nullptr)
            input_.observer->on_division(cells_in(first), cells_in(second));

        const int length = strip.columns * strip.rows;
        for (int i = below(length), end = i + length; i < end; ++i) {
            const int x = (strip.left + i % strip.columns) % width_;
            const int y = strip.top + i % strip.rows;
            const auto cell = shape_.cell_at({x / span(y) + 1, y + 1});
            if (!cell || input_.cut.contains(*cell)) continue;

            Links doors;
            shape_.for_each_link(*cell, [&](Link link) {
                if (!input_.cut.contains(link.to) && holds(first, link.to)) doors.push_back(link);
            });
            if (doors.empty()) continue;

            const Edge door = doors[random_.below(doors.size())].edge;
            if (input_.observer != nullptr) input_.observer->on(CarveEvent::door, *cell, door);
            return passages_.insert(door);
        }
    }

    T shape_;
    const CarveInput& input_;
    int width_;
    FastRandom random_;
    BitSet passages_;
    std::vector<Chamber> chambers_;
};

}  // namespace

/// Parts the floor by a wall with one door, then each part likewise, down to single cells.
BitSet carve_division(const CarveInput& input) {
    return std::visit(
        [&](const auto& shape) {
            return Divider{shape, input}.divide_all();
        },
        input.grid.floor_shape());
}

}  // namespace smartmaze::carving
