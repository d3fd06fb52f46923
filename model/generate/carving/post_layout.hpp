#pragma once

#include "model/generate/carving/cell_layout.hpp"

namespace smartmaze::carving {

/// The corners of a rectangle of squares, each in the place of the cell below it on the right.
/// What is carved between them is wall. The border counts as reached, and the walls that join every
/// post to it without a loop leave exactly one way between any two cells.
class PostLayout : public CellLayout<Square> {
public:
    explicit PostLayout(const Square& shape);

    std::vector<Mark> initial_marks(const Progress& progress) const;

    /// The passages that the walls leave.
    BitSet to_grid(BitSet walls, const Progress& progress) const;
};

}  // namespace smartmaze::carving
