#include "model/generate/carving/carver.hpp"
#include "model/generate/carving/exit_mask_layout.hpp"
#include "model/solve/cell_stack.hpp"

namespace smartmaze::carving {

/// Depth-first search from the goal.
BitSet carve_advanced(const CarveInput& input) {
    return carve_with<ExitMaskLayout>(input, [&](auto& carver) {
        CellStack forks{carver.layout.cell_count()};
        carver.grow_everywhere(carver.layout.cell_for(input.goal), [&](Cell cell) {
            for (SideSet ways = carver.exits_onward(cell);;) {
                while (ways != 0) {
                    const StepWithExits next_step = carver.leave(cell, ways);
                    forks.push_if(is_choice(ways), cell);
                    if (is_choice(ways)) carver.report(CarveEvent::keep, cell);
                    carver.prefetch_around(cell, carver.layout.lookahead());
                    cell = carver.enter(next_step.way);
                    ways = next_step.exits_onward;
                }
                carver.mark_reached(cell);  // A dead end, which leave() is never called for.
                while (ways == 0) {
                    if (forks.empty()) return;
                    cell = forks.pop();
                    ways = carver.exits_onward(cell);
                    carver.report(ways == 0 ? CarveEvent::take : CarveEvent::go_on_from, cell);
                }
            }
        });
    });
}

}  // namespace smartmaze::carving
