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

    StepWithExits random_step_with_exits(Cell cell, SideSet among, FastRandom& random,
                                         const Mark* marks) const {
        // The next step waits for this load, so its address does not wait for a cell's number.
        const Step& step = random_offset(among, random);
        const Mark* const here = marks + cell;
        return {from(cell, step), static_cast<SideSet>(here[static_cast<std::int32_t>(step.to)])};
    }

    void reach(Cell cell, Mark* marks) const {
        Mark* const here = marks + cell;
        clear_side(2, *(here - pitch()));
        clear_side(3, *(here + 1));
        clear_side(0, *(here + pitch()));
        clear_side(1, *(here - 1));
    }

    void block(Cell cell, Mark* marks) const {
        reach(cell, marks);
        marks[cell] = Mark{};
    }

private:
    static Cell pitch_for(Cell width);

    static void clear_side(SideIndex side, Mark& mark) {
        mark = static_cast<Mark>(static_cast<SideSet>(mark) & ~(1U << side));
    }
};

}  // namespace smartmaze::carving
