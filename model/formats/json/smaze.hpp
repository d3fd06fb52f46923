#pragma once

#include "model/document.hpp"
#include "model/text_sink.hpp"

/// Our own save, the .smaze file. docs/formats.md specifies it.
namespace smartmaze {

std::string write_smaze(const Document& document, Progress& progress = Progress::none());
/// The same with other colours and sizes than the document's own.
std::string write_smaze(const Document& document, const std::map<Setting, int>& appearance,
                        Progress& progress);
void write_smaze(const Document& document, const std::map<Setting, int>& appearance,
                 const TextSink& sink, Progress& progress);

Result<Document> read_smaze(std::string_view text, Progress& progress = Progress::none());

}  // namespace smartmaze
