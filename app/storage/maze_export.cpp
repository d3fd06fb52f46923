#include "app/storage/maze_export.hpp"

#include "app/storage/files.hpp"
#include "model/enum_names.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/text/block_text.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/formats/text/post_text.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

/// The least that a cell takes, to refuse a file past the limit before it is made.
std::size_t bytes_per_cell(Format format) {
    switch (format) {
    case Format::svg: return 20;
    case Format::num: return 12;
    case Format::posts: return 8;
    default: return 1;
    }
}

Result<std::string> write(const Document& document, Format format, const ExportStyle& style,
                          Progress& progress) {
    const Maze& maze = document.maze;
    if (const std::optional<Error> error = check_format_fits(maze.grid, format)) return *error;
    if (maze.grid.cell_count() > limits::file_bytes / bytes_per_cell(format)) {
        return error_with(ErrorCode::file_too_large, limits::file_megabytes);
    }
    const auto titled = [&](auto write_text) {
        return heading_for(document.title) +
               write_text(maze, style.solution_of(maze, progress), progress);
    };

    switch (format) {
    case Format::svg: return write_svg(document, style, progress);
    case Format::png: return write_png(maze, style, progress);
    case Format::posts: return titled(write_posts);
    case Format::blocks: return titled(write_blocks);
    case Format::maz: return write_maz(maze, progress);
    case Format::num: return write_num(maze, progress);
    case Format::smaze: break;
    }
    return write_smaze(document, progress);
}

}  // namespace

Result<Format> format_of(const std::string& path) {
    if (const auto format = named<Format>(extension_of(path), format_extensions)) return *format;

    std::string known;
    for (const std::string_view extension : format_extensions) known.append(" ").append(extension);
    return Error{ErrorCode::unknown_extension, {known.substr(1)}};
}

std::optional<Error> export_file(const Document& document, const std::string& path, Format format,
                                 const ExportStyle& style, Progress& progress) {
    const auto bytes = write(document, format, style, progress);
    if (!bytes) return bytes.error();
    return write_file(path, *bytes, progress);
}

}  // namespace smartmaze
