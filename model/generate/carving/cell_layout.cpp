#include "model/generate/carving/cell_layout.hpp"

namespace smartmaze::carving {

/// Long rows take an odd number of cache lines. Otherwise, at a width such as 4096, the cells of a
/// column would all compete for one place in the cache.
Cell CellLayout<Square>::padded(Cell width) {
    constexpr Cell line = 64;
    return width < 4 * line ? width + 1 : ((width / line + 1) | 1) * line;
}

CellLayout<Square>::CellLayout(const Square& shape, Cell pitch, Cell rows_ahead)
    : width_{static_cast<Cell>(shape.width())}, height_{static_cast<Cell>(shape.height())},
      border_{height_ < 64 ? 1U : rows_ahead}, pitch_{pitch} {
    set_edges({Square::below(0 - pitch_), Square::right_of(0), Square::below(0),
               Square::right_of(0 - Cell{1})});
}

void CellLayout<Square>::set_edges(const std::array<Edge, 4>& edges) {
    const std::array<Cell, 4> neighbours{0 - pitch_, 1, pitch_, 0 - Cell{1}};
    const Edge border_edges =
        border_ * pitch_ * Square::edges_per_cell;  // The border's edges are not numbered.
    for (SideIndex side = 0; side < steps_.size(); ++side)
        steps_[side] = {neighbours[side], edges[side] - border_edges};
    for (std::size_t roll = 0; roll < drawn_steps_.size(); ++roll) {
        for (SideSet set = 0; set < drawn_steps_[roll].size(); ++set)
            drawn_steps_[roll][set] = steps_[side_draws[set][roll]];
    }
}

std::vector<Mark> CellLayout<Square>::marks_with_border(Mark inside,
                                                        const Progress& progress) const {
    std::vector<Mark> marks = filled(cell_count(), inside, progress);
    const auto block = [&](Cell first, Cell count) {
        progress.check();
        std::fill_n(marks.begin() + std::ptrdiff_t{first}, count, Mark::blocked);
    };
    block(0, border_ * pitch_);
    for (Cell y = border_; y < border_ + height_; ++y) block(y * pitch_ + width_, pitch_ - width_);
    block((border_ + height_) * pitch_, border_ * pitch_);
    return marks;
}

BitSet CellLayout<Square>::to_grid(BitSet edges, const Progress& progress) const {
    if (pitch_ == width_) return edges;

    const std::size_t in_row = std::size_t{width_} * Square::edges_per_cell;
    BitSet moved{in_row * height_ + 128, progress};
    for (std::size_t y = 0; y < height_; ++y) {
        const std::size_t from = y * pitch_ * Square::edges_per_cell;
        for (std::size_t done = 0; done < in_row; done += 64) {
            progress.check();
            const std::size_t beyond_row = 64 - std::min<std::size_t>(in_row - done, 64);
            const std::uint64_t bits = edges.bits_from(from + done) << beyond_row >> beyond_row;
            moved.insert_bits(y * in_row + done, bits);
        }
    }
    return moved;
}

}  // namespace smartmaze::carving
