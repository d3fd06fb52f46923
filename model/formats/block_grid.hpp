#pragma once

#include <vector>

#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A start or a goal that a file marks on a block.
struct EndMark {
    bool is_start;
    int x;
    int y;
    std::size_t line;
    std::size_t column;
};

/// A rectangle of solid and open blocks, counted from 0. Every outside format is read into these.
///
/// Either each block is a cell, or they are a lattice of (2w + 1) by (2h + 1): cells where x and
/// y are both odd, posts where both are even, and walls or passages between.
class BlockGrid {
public:
    /// All open. Refuses a size that is past the limit even as a lattice.
    static Result<BlockGrid> make(std::size_t width, std::size_t height);

    /// A maze's walls, with a closed border. Cells that are cut out are walled in.
    static BlockGrid lattice_of(const Maze& maze, Progress& progress);

    int width() const { return width_; }
    int height() const { return height_; }
    bool is_solid(int x, int y) const { return solid_.contains(index_of(x, y)); }
    void set(int x, int y, bool solid) { solid_.set(index_of(x, y), solid); }

    /// Every post is solid and every cell is open.
    bool is_lattice() const;

    /// The same of one row.
    bool fits_a_lattice(int y) const;

    /// Whether this side has many gaps while the other three are solid, as in a file that was cut
    /// off.
    bool is_truncated(Direction side) const;

    /// Refuses a second start, and goals past the limit.
    std::optional<Error> add(const EndMark& mark);
    const std::vector<EndMark>& marks() const { return marks_; }

private:
    BlockGrid(int width, int height)
        : width_{width}, height_{height}, solid_{index_of(0, height)} {}

    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    int width_;
    int height_;
    BitSet solid_;
    std::vector<EndMark> marks_;
};

/// Whether a lower-case letter marks a start or a goal.
constexpr bool is_mark(char glyph) {
    return glyph == 's' || glyph == 'g' || glyph == 'e';
}

}  // namespace smartmaze
