#pragma once

#include "model/document.hpp"
#include "model/formats/format.hpp"
#include "view/painting/picture_export.hpp"

/// Writes a maze in any format.
namespace smartmaze {

/// The format that a file's extension stands for.
Result<Format> format_of(const std::string& path);

/// The errors of export_file() that the grid alone decides, so that no maze need be made for them.
std::optional<Error> check_export(const Grid& grid, Format format, const ExportStyle& style);

/// What a person should know of the file that export_file() writes. It may be empty.
std::string warning_about_export(const Document& document, Format format, const ExportStyle& style,
                                 Progress& progress);

/// Refuses a format that cannot hold the walls.
std::optional<Error> export_file(const Document& document, const std::string& path, Format format,
                                 const ExportStyle& style, Progress& progress);

}  // namespace smartmaze
