#pragma once

#include <vector>

#include "model/bit_set.hpp"
#include "model/error.hpp"
#include "model/pieces/piece.hpp"
#include "model/topology/grid.hpp"

namespace smartmaze {

/// Walls, a start and goals. No passage leads to a cell that is cut out, and the start and the
/// goals are different cells that are not cut out.
struct Maze {
    /// All walls, with the start and the goal where the shape has them by default.
    explicit Maze(const Grid& shape);

    Grid grid;
    BitSet passages;  ///< The edges that are open.
    BitSet cut;       ///< The cells outside the maze's outline.
    BitSet drawn;     ///< The edges that the player drew, open or not. Filling in keeps them.
    Cell start = 0;
    std::vector<Cell> goals;
    Pieces pieces;

    bool is_open(Link link) const { return passages.contains(link.edge); }
    bool is_goal(Cell cell) const;
    Links exits(Cell cell) const;
    bool is_junction(Cell cell) const { return exits(cell).size() > 2; }
    /// The start and the goals do not count, though they may have only one exit.
    bool is_dead_end(Cell cell) const {
        return exits(cell).size() == 1 && cell != start && !is_goal(cell);
    }

    std::optional<Piece> piece_at(Cell cell) const;
    bool has(PieceKind kind) const;
    /// A maze with a plate is for two walkers, one from each end, who must meet.
    bool is_for_two() const { return has(PieceKind::plate); }
    /// The other portal of a portal's pair.
    std::optional<Cell> twin_of(Cell portal) const;
    /// Why the piece cannot go in the cell, in place of any that is there, if it cannot.
    std::optional<Error> check_piece(Cell cell, Piece piece) const;

    /// The cell at a point, or why the maze has none there.
    Result<Cell> cell_at(Point point) const;

    friend bool operator==(const Maze&, const Maze&) = default;
};

}  // namespace smartmaze
