#pragma once

#include "model/document.hpp"
#include "model/formats/text/line_reader.hpp"
#include "model/solve/route.hpp"

/// Mazes drawn with posts and walls, such as +---+---+.
namespace smartmaze {

/// Whether the lines begin with the top of such a drawing.
bool begins_posts(const LineReader& lines);

Result<Document> read_posts(const LineReader& lines, Progress& progress);
std::string write_posts(const Maze& maze, const Route& solution, Progress& progress);

}  // namespace smartmaze
