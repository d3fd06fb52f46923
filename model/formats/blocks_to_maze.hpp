#pragma once

#include "model/document.hpp"
#include "model/formats/block_grid.hpp"

namespace smartmaze {

/// How blocks stand for a maze.
enum class BlockMeaning {
    cells,    ///< Each block is a cell, and the solid ones are cut out.
    lattice,  ///< Posts do not count, and a solid cell is cut out.
    contest,  ///< A lattice from a format that micromouse contests use.
};

/// The maze that blocks stand for, with its ends chosen.
Result<Document> maze_from_blocks(const BlockGrid& blocks, BlockMeaning reading,
                                  Progress& progress);

/// As a lattice if the blocks form one, and otherwise as cells.
Result<Document> maze_from_blocks(const BlockGrid& blocks, Progress& progress);

}  // namespace smartmaze
