#pragma once

#include "model/formats/block_grid.hpp"

namespace smartmaze {

/// Makes solid the cells of each walled-off region of a lattice that is mostly shaded, as a picture
/// shows cells that are cut out. Shade over the whole maze is only the colour of its paper.
void cut_shaded_regions(BlockGrid& lattice, const Grid& grid, const BitSet& shaded,
                        Progress& progress);

}  // namespace smartmaze
