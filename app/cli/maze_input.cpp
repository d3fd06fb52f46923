#include "app/cli/maze_input.hpp"

#include <ostream>
#include "app/cli/lab_commands.hpp"
#include "app/cli/progress_display.hpp"
#include "app/random_ids.hpp"
#include "app/storage/files.hpp"
#include "app/storage/levels.hpp"
#include "app/storage/maze_import.hpp"
#include "app/thread_launcher.hpp"
#include "model/lab/generator_trace.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/share_code_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {

namespace {

void tell_if_level_missed(const Maze& maze, int level, Streams streams) {
    const auto rating = work(tr("Checking the maze…"), streams,
                             [&](Progress& progress) { return rate(maze, progress); });
    if (!rating || rating->level == level) return;
    streams.err << tr("Difficulty {0} was out of reach. This maze is {1}.", level, rating->level)
                << '\n';
}

}  // namespace

Result<MazeSpec> spec_from(const Options& options, Seed seed) {
    if (options.code) return read_labelled_code(decode_text(*options.code));
    const auto grid = Grid::make(options.shape, options.width, options.height, options.floors);
    if (!grid) return grid.error();
    MazeSpec spec{*grid, options.recipe};
    spec.recipe.seed = seed;
    return spec;
}

Result<Seed> seed_from(const Options& options, Streams streams) {
    if (options.seed) return parse_seed(*options.seed);
    const Seed seed = random_seed();
    streams.err << tr("Seed: {0}", seed) << '\n';
    return seed;
}

Result<Document> make_maze(const Options& options, Seed seed, Streams streams) {
    const auto spec = spec_from(options, seed);
    if (!spec) return spec.error();
    const auto title = parse_name(decode_text(options.title));
    if (!title) return title.error();

    if (options.level) {
        Document level = load_level(*options.level);
        level.title = *title;
        return level;
    }

    const Grid& grid = spec->grid;
    const Recipe recipe = spec->recipe;
    if (const std::optional<Error> error = check_recipe(grid, recipe)) return *error;
    if (is_slow(grid, recipe)) {
        streams.err << tr("This kind of maze is slow to make at this size, and may take minutes.")
                    << '\n';
    }

    std::optional<Maze> traced;
    if (options.trace) {
        auto watched = work(tr("Making the maze…"), streams, [&](Progress& progress) {
            return watch_generation(Maze{grid}, recipe, progress);
        });
        if (!watched) return watched.error();
        print_trace(watched->trace, grid, streams);
        traced = std::move(watched->maze);
    }

    Document document = work(tr("Making the maze…"), streams, [&](Progress& progress) {
        return Document{traced ? *std::move(traced)
                               : generate(Maze{grid}, recipe, progress, nullptr, thread_launcher()),
                        progress};
    });
    document.recipe = recipe;
    document.title = *title;
    if (recipe.puzzles && document.maze.pieces.empty())
        streams.err << tr("This maze has no room for puzzles. They need corridors and dead ends.")
                    << '\n';
    if (recipe.difficulty && !options.code)
        tell_if_level_missed(document.maze, *recipe.difficulty, streams);
    return document;
}

Result<Document> open_maze(const std::string& path, const Options& options, Streams streams) {
    const NamedSymbols symbols{decode_text(options.symbols.wall),
                               decode_text(options.symbols.start),
                               decode_text(options.symbols.goal)};
    auto document = work(tr("Opening…"), streams, [&](Progress& progress) {
        return import_file(path, progress, {symbols, options.picture});
    });
    if (!document) return document;

    if (document->is_unsure && (!options.json || options.command == Options::Command::play))
        streams.err << sentences(
                           {doubt_text(),
                            tr("The window shows the reading over the picture, and can mend it.")})
                    << '\n';
    if (document->to_picture && document->ends_assumed && !options.json)
        streams.err
            << tr("The picture shows no clear ends. Give them with --start-at and --goal-at.")
            << '\n';

    return document;
}

std::string explain_maze_not_opened(const std::string& path, const Error& error) {
    const std::string cause = explain_not_opened(path, error);
    const bool is_code = error.code == ErrorCode::file_missing && read_labelled_code(path);
    return sentences(
        {cause, is_code ? tr("It looks like a share code. Give it to play or generate with --code.")
                        : ""});
}

Status fail(const std::string& cause, Streams streams) {
    streams.err << cause << '\n';
    return Status::refused;
}

}  // namespace smartmaze::cli
