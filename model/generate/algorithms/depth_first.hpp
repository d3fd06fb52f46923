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
    bool carve(Cell count) {
        const Cell left = carve_uncounted(count);
        carver_.count(count - left);
        return left == 0;
    }

private:
    /// Returns how many of the cells were not needed. It calls nothing, so all that it uses can
    /// stay in registers.
    Cell carve_uncounted(Cell count) {
        Cell cell = head_;
        SideSet ways = carver_.exits_onward(cell);
        while (true) {
            while (ways == 0) {
                if (forks_.empty()) return count;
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
            } while (--count != 0 && ways != 0);
            carver_.mark_reached(cell);  // Only leave() has done so for the cells before it.
            if (count == 0) {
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
