#pragma once

#include "model/generate/carving/cell_layout.hpp"

namespace smartmaze::carving {

/// A layout whose "cells" are the corners of the squares, so that carving it builds walls. The
/// border counts as reached. Walls that join every corner to it without a loop leave exactly one
/// way between any two cells.
class CornerLayout : public CellLayout<Square> {
public:
    explicit CornerLayout(const Square& shape);

    std::vector<Mark> initial_marks(const Progress& progress) const;

    /// Corners are numbered row by row.
    Cell cell_in_grid(Cell corner) const {
        return CellLayout::cell_in_grid(corner) + static_cast<Cell>(point(corner).y - 1);
    }

    /// The passages that the walls leave.
    BitSet to_grid(BitSet walls, const Progress& progress) const;
};

}  // namespace smartmaze::carving
