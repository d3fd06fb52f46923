#pragma once

#include <optional>
#include "model/document.hpp"

namespace smartmaze {

/// Our own PNG and SVG files carry their maze and its title, so that any shape opens again exactly.
/// With it goes a checksum of the picture, since an editor may change that and keep the rest.
bool can_embed(const Grid& grid);

/// Each takes a whole file, and leaves it as it is if the maze is too large.
void embed_in_png(std::string& png, const Document& document, Progress& progress);
void embed_in_svg(std::string& svg, const Document& document, Progress& progress);

/// Nothing if the file has none, or if its picture has been changed since.
std::optional<Document> embedded_maze_in(std::string_view bytes, Progress& progress);

}  // namespace smartmaze
