#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "model/document.hpp"

/// The formats that a maze can be written in, and what each of them leaves out.
namespace smartmaze {

enum class Format { smaze, svg, png, posts, blocks, maz, num };
inline constexpr std::array<std::string_view, 7> format_extensions{
    ".smaze", ".svg", ".png", ".txt", ".blocks", ".maz", ".num"};

/// With the dot.
std::string_view extension_for(Format format);

/// Why the format cannot hold a maze on this grid at all, if it cannot.
std::optional<Error> check_format_fits(const Grid& grid, Format format);

enum class Loss {
    ends,       ///< The start or the goals would be read back elsewhere.
    cut_cells,  ///< They would be read back as cells that are walled in.
    title,
    solution,
};

/// What this document has that a file in the format would not. Empty when nothing is lost,
/// or when the format is a misfit.
std::vector<Loss> losses(const Document& document, Format format, bool with_solution);

}  // namespace smartmaze
