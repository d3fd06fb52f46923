#include "model/generate/site.hpp"
#include "model/solve/cell_list.hpp"

namespace smartmaze::carving {

/// Depth-first search from the goal.
BitSet carve_advanced(const Plot& plot) {
    return carve_site(plot, [&](auto& site) {
        CellList forks{site.ground.cell_count()};
        site.grow_everywhere(site.ground.cell_for(plot.goal), [&](Cell cell) {
            while (true) {
                if (const SideSet ways = site.sides_to(Mark::unreached, cell)) {
                    site.fetch_round(cell, site.ground.lookahead());
                    forks.push_if(is_choice(ways), cell);
                    cell = site.carve(site.any_way(cell, ways));
                } else if (forks.empty()) {
                    return;
                } else {
                    cell = forks.pop();
                }
            }
        });
    });
}

}  // namespace smartmaze::carving
