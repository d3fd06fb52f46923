#pragma once

#include <optional>
#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {

/// Whether the input has a launcher, and is a large rectangle of squares with its goal on the edge.
bool suits_parallel_search(const CarveInput& input);

/// Gives the same passages as one depth-first search, on two cores. It gives nothing if there is no
/// memory for a second search, or no thread. Progress counts the second one's cells only at the
/// end.
///
/// A search that enters a region of unreached cells carves all of it before anything else, and
/// draws one random number for each cell. So it can hand the region to a second search, skip that
/// many numbers, and go on as if it had carved the region itself. The result does not depend on
/// when that happens. Each search has marks and passages of its own.
///
/// Counting a region needs it to have no hole. That holds when no cell is cut out and the search
/// begins on the edge, since all that it has reached is then joined to the outside.
std::optional<BitSet> carve_depth_first_in_parallel(const CarveInput& input);

}  // namespace smartmaze::carving
