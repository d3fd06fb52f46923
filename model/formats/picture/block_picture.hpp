#pragma once

#include "model/formats/blocks.hpp"
#include "model/formats/picture/effort.hpp"
#include "model/formats/picture/outer_wall.hpp"

namespace smartmaze {

/// Lays a grid of blocks over a picture. Gives nothing, and soon, if any block is partly inked,
/// and nothing if the blocks are more like noise or a drawing than a maze.
std::optional<Blocks> trace_blocks(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                   Effort& effort);

}  // namespace smartmaze
