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

private:
    T shape_;
    Cell width_;
    Edge margin_;  ///< Walls for the sides above the first row.
    BitSet open_;
};

}  // namespace smartmaze
