#include "model/generate/carving/exit_mask_layout.hpp"

namespace smartmaze::carving {

ExitMaskLayout::ExitMaskLayout(const Square& shape)
    : CellLayout{shape, pitch_for(static_cast<Cell>(shape.width())), rows_to_prefetch} {
    for (std::size_t roll = 0; roll < rolls; ++roll) {
        for (SideSet set = 0; set < choices_[roll].onward.size(); ++set) {
            const SideIndex side = side_draws[set][roll];
            const Step step = way(0, side);
            choices_[roll].cell_offset[set] = static_cast<std::int32_t>(step.to);
            choices_[roll].edge_offset[set] = step.edge;
            choices_[roll].onward[set] = ~(1U << (side + 2) % 4);
        }
    }
}

/// No exit mask points out of the maze, so rows need no border between them, and edges keep the
/// grid's numbers. A width is padded only if it would map a whole column to one cache set.
Cell ExitMaskLayout::pitch_for(Cell width) {
    return (width + 16) % 512 < 32 ? padded(width) : width;
}

std::vector<Mark> ExitMaskLayout::initial_marks(const Progress& progress) const {
    std::vector<Mark> marks = marks_with_border(Mark{0b1111}, progress);
    const Cell first = cell_for(0);
    const Cell last_row = first + (height() - 1) * pitch();
    for (Cell x = 0; x < width(); ++x) {
        progress.check();
        clear_side(0, marks[first + x]);
        clear_side(2, marks[last_row + x]);
    }
    for (Cell row = first; row <= last_row; row += pitch()) {
        progress.check();
        clear_side(3, marks[row]);
        clear_side(1, marks[row + width() - 1]);
    }
    return marks;
}

}  // namespace smartmaze::carving
