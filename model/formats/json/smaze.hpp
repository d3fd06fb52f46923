#pragma once

#include "model/document.hpp"

/// Our own save, the .smaze file. docs/formats.md specifies it.
namespace smartmaze {

std::string write_smaze(const Document& document, Progress& progress = Progress::none());
Result<Document> read_smaze(std::string_view text, Progress& progress = Progress::none());

}  // namespace smartmaze
