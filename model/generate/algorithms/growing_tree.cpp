#include "model/generate/algorithms/growing_tree.hpp"

namespace smartmaze::carving {

/// Between depth-first search and Prim: short corridors that often start afresh elsewhere.
BitSet carve_growing_tree(const Plot& plot) {
    return carve_site(plot, [&](auto& site) {
        CellList growing{site.ground.cell_count()};
        site.grow_everywhere(site.ground.cell_for(plot.goal), [&](Cell root) {
            growing.push(root);
            grow_tree(site, growing, 4);
        });
    });
}

}  // namespace smartmaze::carving
