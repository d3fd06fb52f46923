#pragma once

#include "model/document.hpp"
#include "model/settings/appearance.hpp"
#include "model/solve/route.hpp"

/// A maze as the bytes of a picture file.
namespace smartmaze {

struct ExportStyle {
    Appearance appearance{};
    bool with_solution = false;

    /// Empty unless it is wanted.
    Route solution_of(const Maze& maze, Progress& progress) const {
        return with_solution ? solve(maze, progress) : Route{};
    }
};

Result<std::string> write_svg(const Document& document, const ExportStyle& style,
                              Progress& progress);
Result<std::string> write_png(const Maze& maze, ExportStyle style, Progress& progress);

}  // namespace smartmaze
