#pragma once

#include "model/document.hpp"
#include "model/formats/picture/grey_picture.hpp"

/// Mazes in, from any format that we read. The content tells which, never the name.
namespace smartmaze {

Result<Document> import_file(const std::string& path, Progress& progress);

/// From UTF-8, as the clipboard gives it.
Result<Document> import_text(std::string_view text, Progress& progress);

Result<Document> import_picture(const GreyPicture& picture, Progress& progress);

}  // namespace smartmaze
