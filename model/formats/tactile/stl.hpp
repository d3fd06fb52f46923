#pragma once

#include "model/formats/format.hpp"

namespace smartmaze {

/// A binary STL of one closed solid: walls on a base, with a round hollow at the start and a square
/// one at each goal. The border has no gaps, so that a marble stays in.
Result<std::string> write_stl(const Maze& maze, ModelSizes sizes, Progress& progress);

}  // namespace smartmaze
