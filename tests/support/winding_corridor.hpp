#pragma once

#include "model/maze.hpp"

namespace smartmaze::test {

/// A square with one corridor through every cell. The start is at one end, and the goal is the last
/// cell, which is walled off, so that a drift goes the whole way and never wins.
inline Maze winding_corridor(int side) {
    Maze maze{*Grid::make(Shape::square, side, side)};
    const auto cell_number = [&](int n) {
        const int row = n / side;
        return static_cast<Cell>(row * side + (row % 2 == 0 ? n % side : side - 1 - n % side));
    };
    const int last = side * side - 1;
    for (int n = 1; n < last; ++n)
        maze.passages.insert(maze.grid.links(cell_number(n - 1)).to(cell_number(n))->edge);
    maze.start = 0;
    maze.goals = {cell_number(last)};
    return maze;
}

}  // namespace smartmaze::test
