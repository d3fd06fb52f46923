#include "model/generate/carving/strip_layout.hpp"

namespace smartmaze::carving {

StripLayout::StripLayout(const Square& shape)
    : width_{static_cast<Cell>(shape.width())}, height_{static_cast<Cell>(shape.height())} {
    const Cell up = 0 - breadth;
    const Cell to_next_strip = in_strip_ - (breadth - 1);
    for (Cell x = 0; x < breadth; ++x) {
        const Cell right = x == breadth - 1 ? to_next_strip : 1;
        const Cell left = 0 - (x == 0 ? to_next_strip : 1);
        steps_[x] = {{{up, Square::below(up)},
                      {right, Square::right_of(0)},
                      {breadth, Square::below(0)},
                      {left, Square::right_of(left)}}};
    }
}

std::vector<Mark> StripLayout::initial_marks(const Progress& progress) const {
    std::vector<Mark> marks = filled(cell_count(), Mark::blocked, progress);
    for (Cell x = 0; x < width_; x += breadth) {
        progress.check();
        for (Cell y = 0; y < height_; ++y)
            std::fill_n(&marks[place(x, y)], std::min(breadth, width_ - x), Mark::unreached);
    }
    return marks;
}

BitSet StripLayout::to_grid(const BitSet& edges, const Progress& progress) const {
    BitSet moved{std::size_t{width_} * height_ * Square::edges_per_cell + 128, progress};
    for (Cell y = 0; y < height_; ++y) {
        progress.check();
        for (Cell x = 0; x < width_; x += breadth) {
            moved.insert_bits(Square::right_of(y * width_ + x),
                              edges.bits_from(Square::right_of(place(x, y))));
        }
    }
    return moved;
}

}  // namespace smartmaze::carving
