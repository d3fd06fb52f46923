#pragma once

#include "model/generate/generate.hpp"
#include "view/text/labels.hpp"

namespace smartmaze {

/// Its name, and in a plain sentence how its mazes feel to walk.
Label label_of(Algorithm algorithm);

}  // namespace smartmaze
