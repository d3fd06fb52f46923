#include "app/cli/commands.hpp"

#include <ostream>

#include "app/cli/info_output.hpp"
#include "app/cli/progress_display.hpp"
#include "app/cli/terminal_game.hpp"
#include "app/random_ids.hpp"
#include "app/storage/files.hpp"
#include "app/storage/levels.hpp"
#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

using Command = Options::Command;

Status fail(const std::string& cause, Streams streams) {
    streams.err << cause << '\n';
    return Status::refused;
}

void tell_if_level_missed(const Maze& maze, int level, Streams streams) {
    const auto rating = work(tr("Checking the maze…"), streams,
                             [&](Progress& progress) { return rate(maze, progress); });
    if (!rating || rating->level == level) return;
    streams.err << tr("Difficulty {0} was out of reach. This maze is {1}.", level, rating->level)
                << '\n';
}

Result<Document> make(const Options& options, Streams streams) {
    const auto grid = Grid::make(options.shape, options.width, options.height, options.floors);
    if (!grid) return grid.error();
    const auto seed = options.seed ? parse_seed(*options.seed) : random_seed();
    if (!seed) return seed.error();
    const auto title = parse_name(decode_text(options.title));
    if (!title) return title.error();

    if (options.level) {
        Document level = load_level(*options.level);
        level.title = *title;
        return level;
    }

    Recipe recipe = options.recipe;
    recipe.seed = *seed;
    if (const std::optional<Error> error = check_recipe(*grid, recipe)) return *error;
    if (is_slow(*grid, recipe)) {
        streams.err << tr("This kind of maze is slow to make at this size, and may take minutes.")
                    << '\n';
    }

    Document document = work(tr("Making the maze…"), streams, [&](Progress& progress) {
        return Document{generate(Maze{*grid}, recipe, progress), progress};
    });
    document.recipe = recipe;
    document.title = *title;
    if (recipe.puzzles && document.maze.pieces.empty())
        streams.err << tr("This maze has no room for puzzles. They need corridors and dead ends.")
                    << '\n';
    if (recipe.difficulty) tell_if_level_missed(document.maze, *recipe.difficulty, streams);
    return document;
}

Result<Document> open(const Options& options, Streams streams) {
    const NamedSymbols symbols{decode_text(options.symbols.wall),
                               decode_text(options.symbols.start),
                               decode_text(options.symbols.goal)};
    return work(tr("Opening…"), streams, [&](Progress& progress) {
        return import_file(options.input, progress, {symbols, options.picture});
    });
}

Status write(const Document& document, const Options& options, Streams streams) {
    const ExportStyle style{Appearance::of(palette_of(Theme::light), document.appearance),
                            options.with_solution || options.command == Command::solve};
    const auto format = format_of(options.output);
    const auto save = [&](Progress& progress) {
        return export_file(document, options.output, *format, style, progress);
    };
    const std::optional<Error> error = format ? work(tr("Saving…"), streams, save) : format.error();
    if (error) return fail(explain_not_saved(options.output, *error), streams);

    const std::vector<Loss> lost = losses(document, *format, style.with_solution);
    if (!lost.empty()) streams.err << describe_losses(lost) << '\n';
    return Status::done;
}

Analysis analysis_of(const Maze& maze, Streams streams) {
    return work(tr("Checking the maze…"), streams,
                [&](Progress& progress) { return analyse(maze, progress); });
}

std::string info_text(const Document& document, bool as_json, Streams streams) {
    const Analysis analysis = analysis_of(document.maze, streams);
    return as_json ? info_as_json(document, analysis) : info_as_text(document, analysis);
}

std::string solution_text(const Document& document, bool as_json, Streams streams) {
    const Solution solution = work(tr("Finding the route…"), streams, [&](Progress& progress) {
        return solution_of(document.maze, progress);
    });
    if (as_json) return solution_as_json(document, analysis_of(document.maze, streams), solution);
    return solution_as_text(document.maze, solution);
}

/// Whether the maze that is asked for could be written. make() reports a size that is itself wrong.
std::optional<Error> check_output(const Options& options) {
    const auto grid = Grid::make(options.shape, options.width, options.height, options.floors);
    if (!grid || options.level) return std::nullopt;
    const auto format = format_of(options.output);
    return format ? check_export(*grid, *format, {}) : format.error();
}

Status run_command(Options options, Streams streams) {
    const bool is_new = options.command == Command::generate ||
                        (options.command == Command::play && options.input.empty());
    if (options.command == Command::play) options.width = options.height = 10;

    if (const auto error =
            options.command == Command::generate ? check_output(options) : std::nullopt)
        return fail(explain_not_saved(options.output, *error), streams);

    auto document = is_new ? make(options, streams) : open(options, streams);
    if (!document) {
        const Error& error = document.error();
        return fail(is_new ? explain(error) : explain_not_opened(options.input, error), streams);
    }

    if (document->is_unsure && (!options.json || options.command == Command::play))
        streams.err << sentences(
                           {doubt_text(),
                            tr("The window shows the reading over the picture, and can mend it.")})
                    << '\n';
    if (document->to_picture && document->ends_assumed && !options.json)
        streams.err
            << tr("The picture shows no clear ends. Give them with --start-at and --goal-at.")
            << '\n';

    switch (options.command) {
    case Command::generate:
    case Command::convert: return write(*document, options, streams);
    case Command::info: streams.out << info_text(*document, options.json, streams) << '\n'; break;
    case Command::solve:
        if (!options.output.empty() && write(*document, options, streams) != Status::done)
            return Status::refused;
        streams.out << solution_text(*document, options.json, streams) << '\n';
        break;
    case Command::play: play(*std::move(document), options, streams); break;
    }
    return Status::done;
}

}  // namespace

Status run(std::vector<std::string> arguments, Streams streams) {
    const auto parsed = parse_options(std::move(arguments), streams);
    if (const auto* const status = std::get_if<Status>(&parsed)) return *status;
    try {
        return run_command(std::get<Options>(parsed), streams);
    } catch (const Cancelled&) {
        streams.err << tr("Cancelled.") << '\n';
        return Status::cancelled;
    } catch (const std::exception& thrown) {
        return fail(explain(error_from(thrown)), streams);
    }
}

}  // namespace smartmaze::cli
