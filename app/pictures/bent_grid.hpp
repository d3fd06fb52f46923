#pragma once

#include "app/pictures/walls.hpp"
#include "model/formats/block_grid.hpp"

namespace smartmaze::pictures {

/// Reads straightened walls as a square grid whose lines may wander, as on a page that was bent.
/// Nothing unless every side is plainly a wall or a passage, and the cells are clear.
std::optional<BlockGrid> read_bent_grid(const Walls& walls, const cv::Rect2d& rectangle);

}  // namespace smartmaze::pictures
