#pragma once

#include "model/document.hpp"
#include "model/formats/blocks.hpp"

namespace smartmaze {

/// How blocks stand for a maze.
enum class Reading {
    cells,    ///< Each block is a cell, and the solid ones are cut out.
    lattice,  ///< Posts do not count, and a solid cell is cut out.
    contest,  ///< A lattice from a format that micromouse contests use.
};

/// The maze that blocks stand for, with its ends chosen.
Result<Document> assemble(const Blocks& blocks, Reading reading, Progress& progress);

/// As a lattice if the blocks form one, and otherwise as cells.
Result<Document> assemble(const Blocks& blocks, Progress& progress);

}  // namespace smartmaze
