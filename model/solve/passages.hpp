#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// Reads a maze's passages without branches, since whether one is open is unpredictable.
template <Topology T>
class Passages {
public:
    Passages(const T& shape, const Maze& maze, const Progress& progress)
        : shape_{shape}, width_{static_cast<Cell>(shape.width())},
          margin_{std::same_as<T, Square> ? width_ * Square::edges_per_cell : 0},
          open_{margin_ + maze.grid.edge_count() + 128, progress} {
        for (std::size_t edge = 0; edge < maze.grid.edge_count(); edge += 64) {
            progress.check();
            open_.insert_bits(margin_ + edge, maze.passages.bits_from(edge));
        }
    }

    /// Calls visit(neighbour, is_open). Squares skip the bounds check, since the border is all
    /// wall. So the neighbour beyond a wall may not be a real cell.
    template <class Visit>
    void for_each_side(Cell cell, Visit visit) const {
        const auto side = [&](Cell to, Edge edge) { visit(to, open_.holds(Edge{margin_ + edge})); };
        if constexpr (std::same_as<T, Square>) {
            side(cell - width_, Square::below(cell - width_));
            side(cell + 1, Square::right_of(cell));
            side(cell + width_, Square::below(cell));
            side(cell - 1, Square::right_of(cell - 1));
        } else {
            shape_.for_each_link(cell, [&](Link link) { side(link.to, link.edge); });
        }
    }

    /// Goes depth first from one cell into its neighbour `first`, and on through all that is not in
    /// `reached`, adding it. Calls enter(cell, exits) for each such cell, and meet(cell) each time
    /// that a passage leads to one that is in it already.
    template <class Enter, class Meet>
    void spread(Cell from, Cell first, BitSet& reached, Enter enter, Meet meet) {
        constexpr std::size_t most_links = 8;
        stack_.resize(std::max(stack_.size(), most_links));
        stack_.front() = {from, first};
        for (std::size_t size = 1; size > 0;) {
            const Step step = stack_[--size];
            if (reached.holds(step.to)) [[unlikely]] {
                meet(step.to);
                continue;
            }
            reached.insert_if(true, step.to);
            if (size + most_links > stack_.size()) stack_.resize(stack_.size() * 2);

            int exits = 0;
            for_each_side(step.to, [&](Cell to, bool is_open) {
                stack_[size] = {step.to, to};
                size += static_cast<std::size_t>(is_open & (to != step.from));
                exits += static_cast<int>(is_open);
            });
            enter(step.to, exits);
        }
    }

private:
    struct Step {
        Cell from;
        Cell to;
    };

    std::vector<Step> stack_;
    T shape_;
    Cell width_;
    Edge margin_;  ///< Walls for the sides above the first row.
    BitSet open_;
};

}  // namespace smartmaze
