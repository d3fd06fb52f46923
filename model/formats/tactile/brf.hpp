#pragma once

#include <string>
#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A page of 40 braille cells by 25 lines, whose dots are the walls of a square maze.
std::string write_brf(const Maze& maze, Progress& progress);
std::optional<Error> check_braille_size(const Grid& grid);

}  // namespace smartmaze
