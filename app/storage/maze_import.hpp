#pragma once

#include "model/document.hpp"

namespace smartmaze {

/// Opens a maze in any format that we read. The content tells which, never the name.
Result<Document> import_file(const std::string& path, Progress& progress);

}  // namespace smartmaze
