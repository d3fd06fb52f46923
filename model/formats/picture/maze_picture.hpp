#pragma once

#include "model/document.hpp"
#include "model/formats/picture/grey_picture.hpp"

namespace smartmaze {

/// The maze in a picture of a square grid, drawn with lines or blocks at any scale. Grids are tried
/// until one accounts for every wall; a picture that none fits is refused.
Result<Document> read_maze_picture(const GreyPicture& picture,
                                   Progress& progress = Progress::none());

}  // namespace smartmaze
