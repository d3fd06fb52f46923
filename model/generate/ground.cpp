#include "model/generate/ground.hpp"

namespace smartmaze::carving {
namespace {

/// Long rows take an odd number of cache lines. Otherwise, at a width such as 4096, the cells of a
/// column would all compete for one place in the cache.
Cell pitch_for(Cell width) {
    constexpr Cell line = 64;
    return width < 4 * line ? width + 1 : ((width / line + 1) | 1) * line;
}

}  // namespace

Ground<Square>::Ground(const Square& shape)
    : width_{static_cast<Cell>(shape.width())},
      height_{static_cast<Cell>(shape.height())},
      fence_{height_ < 64 ? 1U : 4U},
      pitch_{pitch_for(width_)} {
    const Cell up = 0 - pitch_;
    const Cell left = 0 - Cell{1};
    steps_ = {{{up, Square::below(up)},
               {1, Square::right_of(0)},
               {pitch_, Square::below(0)},
               {left, Square::right_of(left)}}};
    for (std::size_t roll = 0; roll < drawn_steps_.size(); ++roll) {
        for (SideSet set = 0; set < drawn_steps_[roll].size(); ++set) {
            drawn_steps_[roll][set] = steps_[side_draws[set][roll]];
        }
    }
}

std::vector<Mark> Ground<Square>::fresh_marks(const Progress& progress) const {
    std::vector<Mark> marks = filled(cell_count(), Mark::barred, progress);
    for (Cell y = fence_; y < fence_ + height_; ++y) {
        progress.check();
        std::fill_n(marks.begin() + std::ptrdiff_t{y} * pitch_, width_, Mark::unreached);
    }
    return marks;
}

BitSet Ground<Square>::to_grid(const BitSet& edges) const {
    const std::size_t in_row = std::size_t{width_} * Square::edges_per_cell;
    BitSet moved{in_row * height_ + 128};
    for (std::size_t y = 0; y < height_; ++y) {
        const std::size_t from = (y + fence_) * pitch_ * Square::edges_per_cell;
        for (std::size_t done = 0; done < in_row; done += 64) {
            const std::size_t beyond_row = 64 - std::min<std::size_t>(in_row - done, 64);
            const std::uint64_t bits = edges.bits_from(from + done) << beyond_row >> beyond_row;
            moved.insert_bits(y * in_row + done, bits);
        }
    }
    return moved;
}

}  // namespace smartmaze::carving
