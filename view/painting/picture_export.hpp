#pragma once

#include "model/formats/format.hpp"

/// A maze as the bytes of a picture file.
namespace smartmaze {

Result<std::string> write_svg(const Document& document, ExportStyle style, Progress& progress);
/// Refuses a picture that would be past the limit.
std::optional<Error> check_png_size(const Grid& grid, const ExportStyle& style);
Result<std::string> write_png(const Maze& maze, ExportStyle style, Progress& progress);

}  // namespace smartmaze
