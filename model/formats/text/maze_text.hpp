#pragma once

#include "model/document.hpp"
#include "model/formats/text/symbol_roles.hpp"

/// A maze in any of the text formats, with its title above it.
namespace smartmaze {

/// From UTF-8. The content tells the format.
Result<Document> read_maze_text(std::string_view text, Progress& progress = Progress::none(),
                                const NamedSymbols& named = {});

/// The lines to put above a maze so that they read back as this title, whatever it looks like.
std::string heading_for(const std::string& title);

}  // namespace smartmaze
