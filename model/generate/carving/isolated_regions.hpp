#pragma once

#include <vector>

#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {

/// Cells that the outline keeps apart from the others, so that a walk can never leave them.
struct IsolatedRegion {
    Cell root;  ///< Near the middle of the plot if it can be, where walks find it soonest.
    std::size_t cells;
};

std::vector<IsolatedRegion> isolated_regions_of(const CarveInput& input);

}  // namespace smartmaze::carving
