#pragma once

#include "model/generate/carving/site.hpp"
#include "model/solve/cell_list.hpp"

namespace smartmaze::carving {

/// Grows a tree from the cells in the list, and so empties it. It goes on from the newest cell,
/// but one time in `jumps` from a random one.
template <class G>
void grow_tree(Site<G>& site, CellList& growing, std::uint32_t jumps) {
    while (!growing.empty()) {
        site.progress.check();
        const Cell cell =
            site.dice.one_in(jumps) ? growing.take(site.dice.below(growing.size())) : growing.pop();
        if (const SideSet ways = site.sides_to(Mark::unreached, cell)) {
            growing.push_if(is_choice(ways), cell);
            growing.push(site.carve(site.any_way(cell, ways)));
        }
    }
}

}  // namespace smartmaze::carving
