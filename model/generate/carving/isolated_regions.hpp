#pragma once

#include <vector>

#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {

/// A group of cells that the outline separates from the rest, so that no walk can leave it.
struct IsolatedRegion {
    Cell root;  ///< Near the middle if possible, where random walks find it soonest.
    std::size_t cells;
};

std::vector<IsolatedRegion> isolated_regions_of(const CarveInput& input);

}  // namespace smartmaze::carving
