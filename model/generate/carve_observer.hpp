#pragma once

#include <span>
#include "model/topology/topology.hpp"

namespace smartmaze {

/// What an algorithm has just done, with the cell or the edge that it did it to.
enum class CarveEvent {
    begin,       ///< The cell is the root of a tree.
    carve,       ///< It opened the edge, to the new cell.
    join,        ///< It opened the edge from a new cell, to this one.
    keep,        ///< It put the cell in its stack, list or frontier.
    take,        ///< It took the cell out again.
    go_on_from,  ///< The cell that it has taken has a way left.
    begin_walk,  ///< At the cell.
    walk,        ///< Along the edge to the cell, on a walk whose loops are erased.
    wander,      ///< Along the edge to a cell that is in the maze already.
    merge,       ///< It opened the edge between two sets.
    reject,      ///< It left the edge a wall, since both sides are one set.
    go_down,     ///< It opened the edge to the next row.
    end_run,     ///< It opened the edge upward, and is done with the cells that it kept.
    door,        ///< It opened the edge between two chambers.
};

/// Watches an algorithm carve one floor. Cells and edges have that floor's own numbers.
class CarveObserver {
public:
    virtual void on(CarveEvent event, Cell cell, Edge edge) = 0;
    virtual void on_division(std::span<const Cell> first, std::span<const Cell> second) = 0;
    /// From here on its "cells" are corners, row by row, and what it carves are walls.
    virtual void on_carving_walls() = 0;
    virtual void on_floor(int floor) = 0;
    virtual ~CarveObserver() = default;
};

}  // namespace smartmaze
