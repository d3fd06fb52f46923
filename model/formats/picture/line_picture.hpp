#pragma once

#include "model/formats/blocks.hpp"
#include "model/formats/picture/effort.hpp"
#include "model/formats/picture/ruling.hpp"

namespace smartmaze {

/// Lays a grid of cells over a drawing of walls of any thickness. Gives the lattice that it shows,
/// or nothing, and soon, if any side of any cell is neither a wall nor a passage.
std::optional<Blocks> trace_lines(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                  Posts posts, Effort& effort);

}  // namespace smartmaze
