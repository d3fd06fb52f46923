#pragma once

#include <map>
#include <string_view>
#include "model/topology/stored/stored_cell.hpp"

namespace smartmaze {

/// The way that a bridge runs. A tunnel joins the two cells on its other sides.
enum class BridgeAxis { across, down };
inline constexpr std::array<std::string_view, 2> bridge_axis_names{"across", "down"};

/// The cells of a square grid that are bridges.
using Crossings = std::map<Cell, BridgeAxis>;

/// A bridge is neither on the border nor next to another.
bool can_be_bridge(Cell cell, int columns, int rows, const Crossings& crossings);

std::vector<StoredCell> woven_cells(int columns, int rows, const Crossings& crossings);

}  // namespace smartmaze
