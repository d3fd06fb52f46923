#pragma once

#include "model/formats/json/json.hpp"
#include "model/topology/grid.hpp"

namespace smartmaze::json {

/// What a file calls the shape of traced cells.
constexpr std::string_view traced_shape_name = "traced";

/// Adds what the shape and the size do not say: a weave's crossings, or traced cells.
void write_stored_cells(const Grid& grid, Object& maze);

/// The grid of a maze, given the plain one of its size.
Grid with_stored_cells(const Grid& plain, const Field& maze);

}  // namespace smartmaze::json
