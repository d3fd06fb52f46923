#pragma once

#include "model/generate/carving/carver.hpp"
#include "model/solve/cell_stack.hpp"

namespace smartmaze::carving {

/// Grows a tree from the cells in the list, and so empties it. It goes on from the newest cell,
/// but one time in `jumps` from a random one.
template <class Layout>
void grow_tree(Carver<Layout>& carver, CellStack& growing, std::uint32_t jumps) {
    while (!growing.empty()) {
        carver.progress.check();
        const Cell cell = carver.random.one_in(jumps)
                              ? growing.take(carver.random.below(growing.size()))
                              : growing.pop();
        const SideSet ways = carver.sides_to(Mark::unreached, cell);
        carver.report(ways == 0 ? CarveEvent::take : CarveEvent::go_on_from, cell);
        if (ways == 0) continue;

        growing.push_if(is_choice(ways), cell);
        if (is_choice(ways)) carver.report(CarveEvent::keep, cell);
        const Cell next = carver.carve(carver.random_step(cell, ways));
        growing.push(next);
        carver.report(CarveEvent::keep, next);
    }
}

}  // namespace smartmaze::carving
