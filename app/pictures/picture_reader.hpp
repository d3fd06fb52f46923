#pragma once

#include "model/document.hpp"
#include "model/formats/picture/picture_ends.hpp"

namespace smartmaze {

/// The maze in any picture, with its ends, its place in the picture, and whether it is in doubt.
Result<Document> read_maze_picture(const PagePicture& picture, const PictureHints& hints,
                                   Progress& progress);

}  // namespace smartmaze
