#pragma once

#include "model/formats/block_grid.hpp"
#include "model/formats/picture/grid_lines.hpp"
#include "model/formats/picture/search_budget.hpp"

namespace smartmaze {

/// Lays a grid of cells over a drawing of walls of any thickness. Gives the lattice that it shows,
/// or nothing, and soon, if any side of any cell is neither a wall nor a passage.
std::optional<BlockGrid> trace_lines(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                     Posts posts, SearchBudget& budget);

}  // namespace smartmaze
