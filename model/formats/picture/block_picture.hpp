#pragma once

#include "model/formats/block_grid.hpp"
#include "model/formats/picture/outer_wall.hpp"
#include "model/formats/picture/search_budget.hpp"

namespace smartmaze {

/// Lays a grid of blocks over a picture. Gives nothing, and soon, if any block is partly inked,
/// and nothing if the blocks are more like noise or a drawing than a maze.
std::optional<BlockGrid> trace_blocks(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                      SearchBudget& budget);

}  // namespace smartmaze
