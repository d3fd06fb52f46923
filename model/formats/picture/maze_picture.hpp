#pragma once

#include "model/document.hpp"
#include "model/formats/blocks_to_maze.hpp"
#include "model/formats/picture/grey_picture.hpp"

namespace smartmaze {

/// A maze on a square grid, and where its picture shows it.
struct SquareReading {
    Document document;
    std::vector<Cell> gaps;  ///< The cell at each gap in the border.
    Area bounds;             ///< Of the grid's extent, in pixels.
};

/// The maze in a clean, upright picture of a square grid, drawn with lines or blocks at any scale.
/// Grids are tried until one accounts for every wall; a picture that none fits is refused.
Result<SquareReading> read_square_grid(const GreyPicture& picture,
                                       Progress& progress = Progress::none());

/// The blocks span these bounds, as far as the grid's extent goes.
Result<SquareReading> reading_of(const BlockGrid& blocks, BlockMeaning meaning, Area bounds,
                                 Progress& progress);

}  // namespace smartmaze
