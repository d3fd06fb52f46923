#pragma once

#include <string>

#include "model/topology/grid.hpp"

/// The words for grids, and for places on them.
namespace smartmaze {

std::string shape_name(Shape shape);
/// Help on the arrows, if in this shape they turn with the maze. Otherwise empty.
std::string describe_arrows(Shape shape);

/// Such as "50 by 50" or "12 rings, 2 floors"; not a sentence.
std::string describe_size(const Grid& grid);

/// Such as "Column 4, row 7."
std::string describe_place(const Grid& grid, Cell cell);

/// Such as "4, 7", with a third number if there are floors; not a sentence.
std::string coordinates_of(const Grid& grid, Cell cell);

}  // namespace smartmaze
