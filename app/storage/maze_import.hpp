#pragma once

#include "model/document.hpp"
#include "model/formats/text/symbol_roles.hpp"

namespace smartmaze {

/// What the files that we can open are usually called, for the file picker.
std::vector<std::string_view> import_extensions();

/// Opens a maze in any format that we read. The content tells which, never the name.
Result<Document> import_file(const std::string& path, Progress& progress,
                             const NamedSymbols& named = {});

}  // namespace smartmaze
