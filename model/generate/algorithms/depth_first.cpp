#include "model/generate/algorithms/depth_first.hpp"

#include "model/generate/algorithms/parallel_depth_first.hpp"
#include "model/generate/carving/exit_mask_layout.hpp"

namespace smartmaze::carving {

/// Depth-first search from the goal.
BitSet carve_advanced(const CarveInput& input) {
    if (suits_parallel_search(input)) {
        if (auto passages = carve_depth_first_in_parallel(input)) return *std::move(passages);
    }

    return carve_with<ExitMaskLayout>(input, [&](auto& carver) {
        DepthFirstSearch search{carver};
        carver.grow_everywhere(carver.layout.cell_for(input.goal), [&](Cell root) {
            search.begin(root);
            while (search.carve(carver.cells_in_report)) {
            }
        });
    });
}

}  // namespace smartmaze::carving
