#pragma once

#include "model/generate/carving/exit_mask_layout.hpp"

namespace smartmaze::carving {

/// Connected cells of an ExitMaskLayout that no search has reached. It must have no hole, and is
/// known by its boundary alone, so each operation takes time in proportion to that.
class UnreachedRegion {
public:
    explicit UnreachedRegion(const ExitMaskLayout& layout);

    /// Becomes the region around a cell that is next to a reached one.
    void trace(Cell entrance, const Mark* marks);

    Cell entrance() const { return boundary_.front().cell; }
    Cell cell_count() const { return cell_count_; }
    Cell boundary_length() const { return static_cast<Cell>(boundary_.size()); }

    /// Keeps a search in these marks from entering the region.
    void block_entries(Mark* marks) const;

    /// Keeps a search in these marks from leaving the region. Only the boundary is written, so no
    /// search may have carved inside it in these marks.
    void block_exits(Mark* marks) const;

private:
    struct BoundaryCell {
        Cell cell;
        Mark exits;
    };

    /// A step along the boundary.
    struct Move {
        std::int32_t cell_offset;
        std::uint8_t side;
        std::int8_t right;
        std::int8_t down;
    };

    const ExitMaskLayout& layout_;
    std::array<std::array<Move, 16>, 4>
        moves_{};                         ///< By the side of the last move, then by a cell's exits.
    std::vector<BoundaryCell> boundary_;  ///< In order, so a cell may come more than once.
    Cell cell_count_ = 0;
};

}  // namespace smartmaze::carving
