#pragma once

#include "model/generate/carving/ground.hpp"

namespace smartmaze::carving {

/// Squares whose marks are not a Mark, but the set of sides that lead to unreached cells. A step
/// then waits for one load, not for four and their sum. It suits an algorithm that asks only that.
class Signposts : public Ground<Square> {
public:
    explicit Signposts(const Square& shape);

    std::vector<Mark> fresh_marks(const Progress& progress) const;

    /// Where an algorithm has finished, every mark is empty. So is that of a cell that is alone.
    static bool can_be_root(Mark mark) { return mark != Mark{}; }

    static SideSet ways_on(Cell cell, const Mark* marks) {
        return static_cast<SideSet>(marks[cell]);
    }

    Lead any_lead(Cell cell, SideSet among, Dice& dice, const Mark* marks) const {
        // The next step waits for this load, so its address does not wait for a cell's number.
        const Way& step = any_step(among, dice);
        const Mark* const here = marks + cell;
        return {from(cell, step), static_cast<SideSet>(here[static_cast<std::int32_t>(step.to)])};
    }

    void reach(Cell cell, Mark* marks) const {
        Mark* const here = marks + cell;
        take_down(2, *(here - pitch()));
        take_down(3, *(here + 1));
        take_down(0, *(here + pitch()));
        take_down(1, *(here - 1));
    }

    void bar(Cell cell, Mark* marks) const {
        reach(cell, marks);
        marks[cell] = Mark{};
    }

private:
    static Cell pitch_for(Cell width);

    static void take_down(Side side, Mark& mark) {
        mark = static_cast<Mark>(static_cast<SideSet>(mark) & ~(1U << side));
    }
};

}  // namespace smartmaze::carving
