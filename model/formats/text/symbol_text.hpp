#pragma once

#include "model/document.hpp"
#include "model/formats/text/symbol_roles.hpp"

namespace smartmaze {

/// A maze in any symbols. They are translated into those of blocks or of posts, and read as those.
Result<Document> read_symbols(const SymbolGrid& grid, const NamedSymbols& named,
                              Progress& progress);

}  // namespace smartmaze
