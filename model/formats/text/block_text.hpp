#pragma once

#include "model/document.hpp"
#include "model/formats/text/line_reader.hpp"
#include "model/solve/route.hpp"

/// Mazes with a character for each block, such as # for a wall.
namespace smartmaze {

/// Whether the lines begin with a row of blocks.
bool begins_blocks(const LineReader& lines);

Result<Document> read_blocks(const LineReader& lines, Progress& progress);

/// Whether the maze's only walls are its cut-out cells, and it reads back from a block for each
/// cell with the solution drawn in. Any other maze is written as a lattice.
bool fits_a_block_a_cell(const Maze& maze, const Route& solution);

std::string write_blocks(const Maze& maze, const Route& solution, Progress& progress);

}  // namespace smartmaze
