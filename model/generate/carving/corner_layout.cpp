#include "model/generate/carving/corner_layout.hpp"

namespace smartmaze::carving {

CornerLayout::CornerLayout(const Square& shape) : CellLayout{shape} {
    const Cell up = 0 - pitch();
    const Cell left = 0 - Cell{1};
    set_edges({Square::right_of(up + left), Square::below(up), Square::right_of(left),
               Square::below(up + left)});
}

std::vector<Mark> CornerLayout::initial_marks(const Progress& progress) const {
    std::vector<Mark> marks = filled(cell_count(), Mark::reached, progress);
    for (Cell y = 1; y < height(); ++y) {
        progress.check();
        std::fill_n(&marks[cell_for(y * width()) + 1], width() - 1, Mark::unreached);
    }
    return marks;
}

BitSet CornerLayout::to_grid(BitSet walls, const Progress& progress) const {
    const Cell count = width() * height();
    BitSet edges = CellLayout::to_grid(std::move(walls), progress);
    for (Cell cell = width() - 1; cell < count; cell += width()) {
        progress.check();
        edges.insert(Square::right_of(cell));
    }
    for (Cell cell = count - width(); cell < count; ++cell) {
        progress.check();
        edges.insert(Square::below(cell));
    }
    edges.invert(std::size_t{count} * Square::edges_per_cell);
    return edges;
}

}  // namespace smartmaze::carving
