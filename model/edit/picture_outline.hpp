#pragma once

#include "model/formats/picture/grey_picture.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A solid sheet in the shape of a picture's dark parts, with their proportions and about as many
/// cells as a grid has, in its shape and on each of its floors. It is never so coarse that it has
/// fewer rows than `least_rows`.
Result<Maze> sheet_in_outline(const GreyPicture& picture, const Grid& like, int least_rows,
                              Progress& progress = Progress::none());

}  // namespace smartmaze
