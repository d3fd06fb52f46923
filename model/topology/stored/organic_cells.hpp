#pragma once

#include "model/topology/stored/stored_cell.hpp"

namespace smartmaze {

/// From one column or row of organic cells to the next, in cell widths.
constexpr double organic_pitch = 1.25;

/// Relaxed Voronoi cells with bent sides, row by row, with half a pitch to spare all round. They
/// depend on the size alone. Saves and share codes rely on that, so they must never change.
std::vector<StoredCell> organic_cells(int columns, int rows);

}  // namespace smartmaze
