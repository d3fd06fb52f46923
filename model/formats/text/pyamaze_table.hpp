#pragma once

#include "model/document.hpp"
#include "model/formats/text/line_reader.hpp"

namespace smartmaze {

/// Whether the lines begin the table that the Python package pyamaze saves, with a row for each
/// cell.
bool begins_pyamaze(const LineReader& lines);

Result<Document> read_pyamaze(const LineReader& lines, Progress& progress);

}  // namespace smartmaze
