#pragma once

#include "model/document.hpp"
#include "model/formats/text/line_reader.hpp"

namespace smartmaze {

/// Whether the lines begin a drawing in which `_` is the wall under a cell and `|` the one beside
/// it.
bool begins_underscores(const LineReader& lines);

Result<Document> read_underscores(const LineReader& lines, Progress& progress);

}  // namespace smartmaze
