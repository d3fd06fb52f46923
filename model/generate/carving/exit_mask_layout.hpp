#pragma once

#include "model/generate/carving/cell_layout.hpp"

namespace smartmaze::carving {

/// A layout for squares that stores, in place of each cell's Mark, the set of sides that lead to
/// unreached cells. A step then needs one load and not four. It suits depth-first search.
class ExitMaskLayout : public CellLayout<Square> {
public:
    explicit ExitMaskLayout(const Square& shape);

    std::vector<Mark> initial_marks(const Progress& progress) const;

    /// A finished region's masks are all empty, and so is that of a cell with no neighbours.
    static bool can_be_root(Mark mark) { return mark != Mark{}; }

    static SideSet exits_onward(Cell cell, const Mark* marks) {
        return static_cast<SideSet>(marks[cell]);
    }

    /// The next step waits for the load of the next cell's mask. So that is read before reach()
    /// writes to it, and by an address that does not wait for the cell's number.
    StepWithExits leave(Cell cell, SideSet among, FastRandom& random, Mark* marks) const {
        const Choices& choices = choices_[random.below(choices_.size())];
        const std::ptrdiff_t offset = choices.cell_offset[among];
        const auto exits = static_cast<SideSet>((marks + cell)[offset]) & choices.onward[among];
        const Edge edge = cell * Square::edges_per_cell + choices.edge_offset[among];
        reach(cell, marks);
        prefetch_rows_around(marks + cell);
        return {{cell + static_cast<Cell>(offset), edge}, exits};
    }

    void reach(Cell cell, Mark* marks) const { block_entries(cell, 0, marks); }

    /// Keeps the cell's neighbours from entering it, except those on these sides.
    void block_entries(Cell cell, SideSet except, Mark* marks) const {
        Mark* const here = marks + cell;
        const std::ptrdiff_t row = pitch();
        clear_side_unless(except & 1, 2, here[-row]);
        clear_side_unless(except & 2, 3, here[1]);
        clear_side_unless(except & 4, 0, here[row]);
        clear_side_unless(except & 8, 1, here[-1]);
    }

    void block(Cell cell, Mark* marks) const {
        reach(cell, marks);
        marks[cell] = Mark{};
    }

private:
    static constexpr Cell rows_to_prefetch = 8;

    /// The step that one random number chooses from each set of sides.
    struct Choices {
        std::array<std::int32_t, 16> cell_offset;
        std::array<Edge, 16> edge_offset;
        std::array<SideSet, 16> onward;  ///< Every side but the one that leads back.
    };

    static Cell pitch_for(Cell width);

    static void clear_side(SideIndex side, Mark& mark) { clear_side_unless(false, side, mark); }

    static void clear_side_unless(bool is_kept, SideIndex side, Mark& mark) {
        mark = static_cast<Mark>(static_cast<SideSet>(mark) & ~(SideSet{!is_kept} << side));
    }

    std::array<Choices, rolls> choices_{};
};

}  // namespace smartmaze::carving
