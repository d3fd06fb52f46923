#pragma once

#include "model/formats/format.hpp"

/// A maze as the bytes of a picture file.
namespace smartmaze {

Result<std::string> write_svg(const Document& document, const ExportStyle& style,
                              Progress& progress);
Result<std::string> write_png(const Maze& maze, ExportStyle style, Progress& progress);

}  // namespace smartmaze
