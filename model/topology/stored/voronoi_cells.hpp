#pragma once

#include <span>
#include "model/topology/stored/stored_cell.hpp"

namespace smartmaze {

/// The Voronoi cells of the first `count` sites, with neighbours but no links yet. The other sites
/// only give them a border. A site that is repeated, or not surrounded, gets a cell with no sides.
std::vector<StoredCell> voronoi_cells(std::span<const FixedPoint> sites, std::size_t count);

/// Links two neighbours by the nearest compass direction that both still have free, within the
/// tolerance in degrees. False if there is none, or their side is shorter than the least length.
bool link_cells(std::vector<StoredCell>& cells, Cell a, Cell b, int least_length, int tolerance);

/// Links all the neighbours that it can whose side has room for a door, the widest first.
void link_wide_sides(std::vector<StoredCell>& cells);

}  // namespace smartmaze
