#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/maze.hpp"

namespace smartmaze {

/// Someone in a maze, and where they have been. Memory grows with the walk, not with the maze.
class Walker {
public:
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

    void step(Link link);
    void jump(Cell to);

private:
    Cell cell_;
    Direction facing_;
    std::vector<Cell> visited_;
    std::vector<Cell> way_here_;  ///< Since the last jump, without the steps that were retraced.
    std::unordered_map<Cell, Cell> first_came_from_;
    std::unordered_set<Edge> trail_;
};

}  // namespace smartmaze
