#pragma once

#include "model/formats/picture/grey_picture.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A maze with every wall, cut to the outline of a picture's dark parts. It has the shape and
/// floors of `like` and about as many cells, but at least `least_rows` rows.
Result<Maze> sheet_in_outline(const GreyPicture& picture, const Grid& like, int least_rows,
                              Progress& progress = Progress::none());

/// The same on just this grid. The outline is stretched to fill its rows, or fitted in its circle.
Result<Maze> sheet_in_outline_on(const GreyPicture& picture, const Grid& grid, Progress& progress);

}  // namespace smartmaze
