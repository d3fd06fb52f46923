#include "model/generate/algorithms/growing_tree.hpp"

namespace smartmaze::carving {

/// Between depth-first search and Prim: short corridors that often start afresh elsewhere.
BitSet carve_growing_tree(const CarveInput& input) {
    return carve_with(input, [&](auto& carver) {
        CellStack growing{carver.layout.cell_count()};
        carver.grow_everywhere(carver.layout.cell_for(input.goal), [&](Cell root) {
            growing.push(root);
            grow_tree(carver, growing, 4);
        });
    });
}

}  // namespace smartmaze::carving
