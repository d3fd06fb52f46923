#pragma once

#include "model/document.hpp"
#include "model/formats/text/line_reader.hpp"

/// The Moving AI Lab's benchmark maps: a four-line header, then a character for each block.
namespace smartmaze {

bool begins_moving_ai(const LineReader& lines);
Result<Document> read_moving_ai(const LineReader& lines, Progress& progress);

}  // namespace smartmaze
