#pragma once

#include "model/document.hpp"
#include "model/formats/block_grid.hpp"

namespace smartmaze {

/// How a file's blocks map to cells.
enum class BlockMeaning {
    cells,    ///< Each block is a cell, and the solid ones are cut out.
    lattice,  ///< Posts do not count, and a solid cell is cut out.
    contest,  ///< A lattice from a format that micromouse contests use.
};

/// The cell at each gap in the border of the blocks' maze, in reading order.
std::vector<Cell> gaps_in(const BlockGrid& blocks, BlockMeaning meaning, const Maze& maze);

/// Builds a maze from blocks, and chooses its start and goals.
Result<Document> maze_from_blocks(const BlockGrid& blocks, BlockMeaning meaning,
                                  Progress& progress);

/// As a lattice if the blocks form one, and otherwise as cells.
Result<Document> maze_from_blocks(const BlockGrid& blocks, Progress& progress);

}  // namespace smartmaze
