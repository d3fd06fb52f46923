#pragma once

#include "model/formats/picture/grey_picture.hpp"
#include "model/maze.hpp"
#include "model/state/preferences.hpp"

namespace smartmaze {

/// The figure of a piece of clip art, black on white: all that differs from the colour round the
/// picture's edge, and all that it encloses. Specks are left out.
GreyPicture silhouette_of(const DecodedPicture& picture);

/// The cells of a maze's first floor that are not cut out, black on white.
GreyPicture silhouette_of(const Maze& maze);

}  // namespace smartmaze
