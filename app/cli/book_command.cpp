#include "app/cli/book_command.hpp"

#include <climits>
#include <ostream>
#include "app/cli/maze_input.hpp"
#include "app/cli/progress_display.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "model/edit/silhouette.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"
#include "view/book/pdf_writer.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {

namespace {

/// The mazes, or a message that says why there are none.
using MazesOrCause = Result<BookMazes, std::string>;

MazesOrCause mazes_from_files(const Options& options, Streams streams) {
    const std::string too_large =
        explain(error_with(ErrorCode::book_too_large, limits::book_mazes, limits::book_cells));
    if (std::ssize(options.files) > limits::book_mazes) return too_large;

    BookMazes mazes;
    std::int64_t cells = 0;
    for (const std::string& path : options.files) {
        const auto document = open_maze(path, options, streams);
        auto maze =
            document ? work(tr("Finding the route…"), streams,
                            [&](Progress& progress) { return book_maze_of(*document, progress); })
                     : document.error();
        if (!maze) return explain_maze_not_opened(path, maze.error());
        if (document->is_unsure || (document->to_picture && document->ends_assumed))
            streams.err << tr("That is {0}, maze {1} of the book.", path, mazes.size() + 1) << '\n';
        if ((cells += maze->maze.grid.cell_count()) > limits::book_cells) return too_large;
        mazes.push_back(*std::move(maze));
    }
    return mazes;
}

MazesOrCause new_mazes(const Options& options, Streams streams) {
    BookPlan plan = options.plan;
    plan.count = options.count.value_or(spec_of(Setting::book_count).initial);
    plan.floors = static_cast<int>(std::clamp<std::int64_t>(options.floors, 0, INT_MAX));
    plan.recipe = options.recipe;
    if (!options.outline.empty()) {
        const auto picture = work(tr("Opening…"), streams, [&](Progress& progress) {
            return read_photo_file(options.outline, progress);
        });
        if (!picture) return explain_not_opened(options.outline, picture.error());
        plan.outline = silhouette_of(*picture);
    }
    const auto seed = seed_from(options, streams);
    if (!seed) return explain(seed.error());
    plan.recipe.seed = *seed;
    if (!options.seed && options.pages.answers == Answers::only)
        streams.err << tr("These are the answers to new mazes. For a book that you have made, give "
                          "its options and its --seed.")
                    << '\n';

    auto mazes = work(tr("Making the mazes…"), streams,
                      [&](Progress& progress) { return make_book_mazes(plan, progress); });
    if (!mazes) return explain(mazes.error());
    return *std::move(mazes);
}

}  // namespace

Status run_book(const Options& options, Streams streams) {
    if (extension_of(options.output) != ".pdf")
        return fail(explain_not_saved(options.output, {ErrorCode::unknown_extension, {".pdf"}}),
                    streams);

    PageOptions pages = options.pages;
    for (std::string* const text : {&pages.title, &pages.instruction}) {
        const auto line = parse_name(decode_text(*text));
        if (!line) return fail(explain(line.error()), streams);
        *text = *line;
    }

    auto mazes =
        options.files.empty() ? new_mazes(options, streams) : mazes_from_files(options, streams);
    if (!mazes) return fail(mazes.error(), streams);
    const auto book = work(tr("Making the pages…"), streams, [&](Progress& progress) {
        return lay_out_book(*std::move(mazes), pages, progress);
    });
    if (!book) return fail(explain(book.error()), streams);

    const auto error = work(tr("Saving…"), streams, [&](Progress& progress) {
        return write_file(options.output, write_pdf(*book, progress), progress);
    });
    if (error) return fail(explain_not_saved(options.output, *error), streams);
    for (const std::string& warning : book->warnings) streams.err << warning << '\n';
    return Status::done;
}

}  // namespace smartmaze::cli
