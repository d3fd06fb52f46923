#pragma once

#include "model/topology/stored/stored_cell.hpp"

namespace smartmaze {

/// Stored cells, with what makes their links and their places quick to find.
class CellTable {
public:
    /// A cell owns the edges on its right, down right, down and down left.
    static constexpr Edge edges_per_cell = 4;

    explicit CellTable(std::vector<StoredCell> cells);

    const std::vector<StoredCell>& cells() const { return cells_; }
    const Links& links(Cell cell) const { return links_[cell]; }
    Sides sides(Cell cell) const;
    std::optional<Cell> cell_under(Position position) const;
    void for_each_cell_in(Area area, const CellVisitor& visit) const;

private:
    /// A cell under the place of its centre, in strips one cell width high.
    struct IndexEntry {
        int strip;
        int x;
        Cell cell;
    };

    bool contains(Cell cell, Position position) const;

    std::vector<StoredCell> cells_;
    std::vector<Links> links_;
    std::vector<IndexEntry> index_;  ///< By strip, and then by x.
    double reach_ = 0;               ///< No cell reaches further from its centre.
};

}  // namespace smartmaze
