#include "app/storage/maze_export.hpp"

#include "app/storage/files.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/picture/embedded_maze.hpp"
#include "model/limits.hpp"
#include "view/book/pdf_writer.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

/// One maze on a page, and its answer on another if the solution is wanted.
Result<Book> page_of(const Document& document, const ExportStyle& style, Progress& progress) {
    auto maze = book_maze_of(document, progress);
    if (!maze) return maze.error();
    return lay_out_book({*std::move(maze)},
                        {.paper = style.paper,
                         .print_style = style.print_style,
                         .answers = style.with_solution ? Answers::back : Answers::none,
                         .style = style.appearance.style},
                        progress);
}

}  // namespace

Result<Format> format_of(const std::string& path) {
    std::string known;
    for (const FormatSpec& spec : all_formats()) {
        if (!spec.is_writable()) continue;
        if (spec.extension == extension_of(path)) return spec.id;
        known.append(" ").append(spec.extension);
    }
    return Error{ErrorCode::unknown_extension, {known.substr(1)}};
}

std::optional<Error> check_export(const Grid& grid, Format format, const ExportStyle& style) {
    if (auto error = check_format_fits(grid, format)) return error;
    return format == Format::png ? check_png_size(grid, style) : std::nullopt;
}

std::string warning_about_export(const Document& document, Format format, const ExportStyle& style,
                                 Progress& progress) {
    if (format != Format::pdf)
        return describe_losses(losses(document, format, style.with_solution));
    const auto book = page_of(document, style, progress);
    return book ? sentences(book->warnings) : "";
}

std::optional<Error> export_file(const Document& document, const std::string& path, Format format,
                                 const ExportStyle& style, Progress& progress) {
    const Maze& maze = document.maze;
    const FormatSpec& spec = spec_of(format);
    if (auto error = check_export(maze.grid, format, style)) return error;
    if (style.with_solution && !maze.pieces.empty() &&
        PuzzleSolver{maze, {}, progress}.is_past_limit())
        return error_with(ErrorCode::past_solver_limit, limits::puzzle_states);

    // A save takes four times the memory of its maze, so it goes to the disk as it is made.
    if (format == Format::smaze) {
        const auto produce = [&](const TextSink& sink) {
            write_smaze(document, style.appearance_to_save(document), sink, progress);
        };
        return write_file_from(path, produce, progress);
    }
    if (format == Format::pdf) {
        const auto book = page_of(document, style, progress);
        return book ? write_file(path, write_pdf(*book, progress), progress) : book.error();
    }
    auto bytes = format == Format::png   ? write_png(maze, style, progress)
                 : format == Format::svg ? write_svg(document, style, progress)
                                         : spec.write(document, style, progress);
    if (!bytes) return bytes.error();
    if (format == Format::png) embed_in_png(*bytes, document, progress);
    if (format == Format::svg) embed_in_svg(*bytes, document, progress);
    return write_file(path, *bytes, progress);
}

}  // namespace smartmaze
