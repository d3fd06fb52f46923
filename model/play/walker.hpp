#pragma once

#include <unordered_map>

#include "model/maze.hpp"

namespace smartmaze {

/// Someone in a maze, and where they have been.
class Walker {
public:
    /// A snapshot of the walker, for rewind().
    struct Checkpoint {
        Cell cell;
        Direction facing;
        std::size_t node;
        std::size_t nodes;
        std::size_t cells_visited;
        std::size_t edges_walked;
    };

    Walker(const Maze& maze, Cell origin);

    Cell origin() const { return visited_.front(); }
    Cell cell() const { return cell_; }
    Direction facing() const { return facing_; }
    bool has_visited(Cell cell) const { return first_came_from_.contains(cell); }
    bool has_walked(Edge edge) const { return trail_.contains(edge); }

    /// In the order of the first visits.
    const std::vector<Cell>& visited() const { return visited_; }

    /// The cell to step back to. Taken again and again, it leads to the origin, which has none.
    std::optional<Cell> way_back() const;

    void step(const Grid& grid, Link link);
    void jump(Cell to);

    Checkpoint checkpoint() const {
        return {cell_, facing_, node_, nodes_.size(), visited_.size(), walked_.size()};
    }

    /// Undoes everything since the checkpoint.
    void rewind(const Checkpoint& checkpoint);

private:
    /// A cell on the path since the last jump, and the index of the node before it.
    struct PathNode {
        Cell cell;
        std::size_t before;
    };

    static constexpr std::size_t no_node = SIZE_MAX;

    Cell cell_;
    Direction facing_;
    std::vector<PathNode> nodes_;  ///< Retraced nodes stay, since a checkpoint may need them.
    std::size_t node_ = no_node;
    std::vector<Cell> visited_;
    std::unordered_map<Cell, Cell> first_came_from_;
    std::vector<Edge> walked_;
    BitSet trail_;  ///< A bit set, since painting tests every edge in view.
};

}  // namespace smartmaze
