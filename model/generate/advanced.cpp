#include "model/generate/site.hpp"
#include "model/solve/cell_list.hpp"

namespace smartmaze::carving {

/// Depth-first search from the goal.
BitSet carve_advanced(const Plot& plot) {
    return carve_plot(plot, [&](auto& site) {
        CellList forks{site.shape.cell_count()};
        site.grow_everywhere(plot.goal, [&](Cell cell) {
            while (true) {
                if (const SideSet ways = site.sides_to(Mark::unreached, cell)) {
                    forks.push_if(is_choice(ways), cell);
                    cell = site.carve(site.any_link(cell, ways));
                } else if (forks.empty()) {
                    return;
                } else {
                    site.progress.check();
                    cell = forks.pop();
                }
            }
        });
    });
}

}  // namespace smartmaze::carving
