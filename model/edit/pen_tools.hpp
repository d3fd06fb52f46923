#pragma once

#include "model/edit/change.hpp"

/// Computes the changes that the pen's tools make. History applies them.
namespace smartmaze {

enum class Tool {
    carve,  ///< Opens the edges that the pen crosses.
    wall,   ///< Walls them.
    erase,  ///< Takes away drawn walls, drawn passages and pieces, and puts back cut cells.
    cut,    ///< Cuts out the cells that the pen touches.
};

/// The pen comes down on a cell.
Result<Changes> touch(const Maze& maze, Tool tool, Cell cell);

/// The pen, down, moves from a cell along one of its links.
Result<Changes> cross(const Maze& maze, Tool tool, Cell from, Link link);

/// Draws a wall where there is a passage, and a passage where there is a wall.
Result<Changes> flip_wall(const Maze& maze, Cell from, Link link);

/// Puts a piece in the cell. Done again, it opens a gate or turns a slope, and at last takes it
/// away.
Result<Changes> place_piece(const Maze& maze, Cell cell, PieceKind kind, Mark mark);

Result<Changes> move_start(const Maze& maze, Point to);

/// Moves the first goal, and leaves any others.
Result<Changes> move_goal(const Maze& maze, Point to);

/// Adds a goal, or takes away the one that is there.
Result<Changes> toggle_goal(const Maze& maze, Point at);

}  // namespace smartmaze
