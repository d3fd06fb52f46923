#include "app/cli/commands.hpp"

#include <ostream>

#include "app/cli/book_command.hpp"
#include "app/cli/info_output.hpp"
#include "app/cli/lab_commands.hpp"
#include "app/cli/maze_input.hpp"
#include "app/cli/progress_display.hpp"
#include "app/cli/terminal_game.hpp"
#include "app/random_ids.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

using Command = Options::Command;

/// Turns what a job throws into a message and a status.
Status guarded(const std::function<Status()>& job, Streams streams) {
    try {
        return job();
    } catch (const Cancelled&) {
        streams.err << tr("Cancelled.") << '\n';
        return Status::cancelled;
    } catch (const std::exception& thrown) {
        return fail(explain(error_from(thrown)), streams);
    }
}

ExportStyle export_style_from(const Options& options, const std::map<Setting, int>& appearance) {
    return {.appearance = Appearance::of(palette_of(Theme::light), appearance),
            .with_solution = options.with_solution || options.command == Command::solve,
            .picture = options.picture_options,
            .model = options.model,
            .paper = options.pages.paper,
            .print_style = options.pages.print_style};
}

Status write(const Document& document, const Options& options, Streams streams) {
    const ExportStyle style = export_style_from(options, document.appearance);
    const auto format = format_of(options.output);
    const auto save = [&](Progress& progress) {
        return export_file(document, options.output, *format, style, progress);
    };
    const std::optional<Error> error = format ? work(tr("Saving…"), streams, save) : format.error();
    if (error) return fail(explain_not_saved(options.output, *error), streams);

    const std::string warning = warning_about_export(document, *format, style, Progress::none());
    if (!warning.empty()) streams.err << warning << '\n';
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

/// Whether the maze that is asked for could be written. make_maze() reports a size or a code that
/// is itself wrong.
std::optional<Error> check_output(const Options& options) {
    const auto spec = spec_from(options, 0);
    if (!spec || options.level || options.output.empty()) return std::nullopt;
    const auto format = format_of(options.output);
    return format ? check_export(spec->grid, *format, export_style_from(options, {}))
                  : format.error();
}

Status generate_one(const Options& options, Seed seed, Streams streams) {
    const auto document = make_maze(options, seed, streams);
    if (!document) return fail(explain(document.error()), streams);
    return options.output.empty() ? Status::done : write(*document, options, streams);
}

/// However it fails, it tells which files there are.
Status generate_batch(const Options& options, Seed first_seed, Streams streams) {
    const auto name_of_file = [&](int number) {
        std::string name = options.output;
        for (auto at = name.find(number_mark); at != name.npos; at = name.find(number_mark))
            name.replace(at, number_mark.size(), std::to_string(number));
        return name;
    };
    const int count = options.count.value();
    Options one = options;
    for (int written = 0; written < count; ++written) {
        one.output = name_of_file(written + 1);
        const Status status = guarded(
            [&] { return generate_one(one, first_seed + static_cast<Seed>(written), streams); },
            streams);
        if (status == Status::done) continue;

        streams.err << tr("{0} of {1} files were written.", written, count) << '\n';
        for (int number = 1; number <= written; ++number)
            streams.err << name_of_file(number) << '\n';
        return status;
    }
    return Status::done;
}

Status run_generate(const Options& options, Streams streams) {
    if (const auto error = check_output(options))
        return fail(explain_not_saved(options.output, *error), streams);
    const auto seed = options.level || options.code ? Seed{0} : seed_from(options, streams);
    if (!seed) return fail(explain(seed.error()), streams);
    return (options.count ? generate_batch : generate_one)(options, *seed, streams);
}

Status run_command(Options options, Streams streams) {
    if (options.command == Command::generate) return run_generate(options, streams);
    if (options.command == Command::bot) return run_bot(options, streams);
    if (options.command == Command::book) return run_book(options, streams);

    const bool is_new = options.command == Command::play && options.input.empty();
    if (is_new) options.width = options.height = 10;
    auto document = is_new ? make_maze(options, random_seed(), streams)
                           : open_maze(options.input, options, streams);
    if (!document) {
        const Error& error = document.error();
        return fail(is_new ? explain(error) : explain_maze_not_opened(options.input, error),
                    streams);
    }

    switch (options.command) {
    case Command::info: streams.out << info_text(*document, options.json, streams) << '\n'; break;
    case Command::solve:
        if (options.solver || options.trace) return run_solver_command(*document, options, streams);
        if (!options.output.empty() && write(*document, options, streams) != Status::done)
            return Status::refused;
        streams.out << solution_text(*document, options.json, streams) << '\n';
        break;
    case Command::play: play(*std::move(document), options, streams); break;
    default: return write(*document, options, streams);
    }
    return Status::done;
}

}  // namespace

Status run(std::vector<std::string> arguments, Streams streams) {
    const auto parsed = parse_options(std::move(arguments), streams);
    if (const auto* const status = std::get_if<Status>(&parsed)) return *status;
    return guarded([&] { return run_command(std::get<Options>(parsed), streams); }, streams);
}

}  // namespace smartmaze::cli
