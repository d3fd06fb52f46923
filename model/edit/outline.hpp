#pragma once

#include "model/formats/picture/grey_picture.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A solid sheet in the shape of a picture's dark parts, with their proportions and about as many
/// cells as a grid has. It is never so coarse that it has fewer rows than `least_rows`.
Result<Maze> sheet_in_outline(const GreyPicture& picture, const Grid& like, int least_rows,
                              Progress& progress = Progress::unwatched());

}  // namespace smartmaze
