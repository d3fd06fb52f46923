#pragma once

#include "model/generate/carving/cell_layout.hpp"

namespace smartmaze::carving {

/// A layout that stores squares in narrow vertical strips, inside a border. A page of memory then
/// holds a compact patch of a wide maze, so a long frontier touches few pages.
class StripLayout : public DefaultMarkStorage {
public:
    explicit StripLayout(const Square& shape);

    Cell cell_count() const { return place(width_, 0) - width_ % breadth + in_strip_; }
    Edge edge_count() const { return cell_count() * Square::edges_per_cell; }
    Cell cell_for(Cell in_grid) const { return place(in_grid % width_, in_grid / width_); }

    std::vector<Mark> initial_marks(const Progress& progress) const;
    BitSet to_grid(const BitSet& edges, const Progress& progress) const;

    template <class Visit>
    void for_each_step(Cell cell, Visit visit) const {
        for_four_steps(*this, cell, visit);
    }

    SideSet sides_to(Mark mark, Cell cell, const Mark* marks) const {
        const auto at = [&](SideIndex side) {
            return static_cast<SideSet>(marks[way(cell, side).to]);
        };
        return (at(0) + 2 * at(1) + 4 * at(2) + 8 * at(3)) / static_cast<SideSet>(mark) & 0b1111;
    }

    Step way(Cell cell, SideIndex side) const {
        const Step step = steps_[cell % breadth][side];
        return {cell + step.to, cell * Square::edges_per_cell + step.edge};
    }

    Step random_step(Cell cell, SideSet among, FastRandom& random) const {
        return way(cell, side_draws[among][random.below(12)]);
    }

    static Cell pitch() { return breadth; }

private:
    /// The edges of a row of a strip fill a word.
    static constexpr Cell breadth = 64 / Square::edges_per_cell;

    /// The first strip is all border, and so are the first and last rows of the others.
    Cell place(Cell x, Cell y) const {
        return (x / breadth + 1) * in_strip_ + (y + 1) * breadth + x % breadth;
    }

    Cell width_;
    Cell height_;
    Cell in_strip_ = (height_ + 2) * breadth;
    std::array<std::array<Step, 4>, breadth> steps_{};  ///< By the column of the strip.
};

}  // namespace smartmaze::carving
