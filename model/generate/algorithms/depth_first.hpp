#pragma once

#include "model/generate/carving/carver.hpp"
#include "model/solve/cell_stack.hpp"

namespace smartmaze::carving {

/// Carves every cell that can be reached from a root, depth first, a number of cells at a time. It
/// draws one random number for each.
template <class Layout>
class DepthFirstSearch {
public:
    explicit DepthFirstSearch(Carver<Layout>& carver)
        : carver_{carver}, forks_{carver.layout.cell_count()} {}

    /// The cell that was carved last.
    Cell head() const { return head_; }

    /// The root must have been reached.
    void begin(Cell root) { head_ = root; }

    /// Carves this many cells, or fewer if the search ends. Returns whether it goes on.
    bool carve(Cell cells) {
        const Cell unused = take_steps(cells);
        carver_.count_reached(cells - unused);
        return unused == 0;
    }

private:
    /// Returns how many steps are left when the search ends. It reports no progress, since a call
    /// in this loop would keep its variables out of registers.
    Cell take_steps(Cell steps_left) {
        Cell cell = head_;
        SideSet ways = carver_.exits_onward(cell);
        while (true) {
            while (ways == 0) {
                if (forks_.empty()) return steps_left;
                cell = forks_.pop();
                ways = carver_.exits_onward(cell);
                carver_.report(ways == 0 ? CarveEvent::take : CarveEvent::go_on_from, cell);
            }
            do {
                const StepWithExits next_step = carver_.leave(cell, ways);
                forks_.push_if(is_choice(ways), cell);
                if (is_choice(ways)) carver_.report(CarveEvent::keep, cell);

                cell = carver_.enter(next_step.way);
                ways = next_step.exits_onward;
            } while (--steps_left != 0 && ways != 0);
            carver_.mark_reached(cell);  // Only leave() has done so for the cells before it.
            if (steps_left == 0) {
                head_ = cell;
                return 0;
            }
        }
    }

    Carver<Layout>& carver_;
    CellStack forks_;
    Cell head_ = 0;
};

}  // namespace smartmaze::carving
