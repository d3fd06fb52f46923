#pragma once

#include "view/book/book.hpp"

namespace smartmaze {

// From BANA's Guidelines and Standards for Tactile Graphics: see docs/printing.md.
constexpr double tactile_wall = 1;
constexpr double tactile_symbol = 6;
constexpr double tactile_clearance = 3;
constexpr double least_tactile_cell = tactile_symbol + 2 * tactile_clearance + tactile_wall;

/// The largest that a maze can be in an area, with the marks that stand outside its openings.
struct MazeFit {
    double cell;     ///< In millimetres.
    Position size;   ///< With the marks.
    Position inset;  ///< From the corner of that to the maze's own.
};

MazeFit fit_maze(const Maze& maze, Position room, PlacedMaze::Role role);

/// The picture on a cover.
const BookMaze& cover_maze();

void paint_maze_on_page(Surface& surface, const Book& book, const PlacedMaze& placed);

}  // namespace smartmaze
