#include "app/cli/lab_commands.hpp"

#include <boost/json/serialize.hpp>
#include <ostream>
#include "app/cli/info_output.hpp"
#include "app/cli/maze_input.hpp"
#include "app/cli/progress_display.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {

namespace {

std::string_view trace_key(const TraceStep& step) {
    using enum StepKind;
    if (step.opens_passage()) return "open";
    switch (step.kind) {
    case begin:
    case begin_walk: return "begin";
    case back:
    case retreat: return "back";
    case jump: return "jump";
    case walk:
    case wander:
    case walk_corners: return "walk";
    case erase: return "erase";
    case reject:
    case lay_wall: return "wall";
    case divide: return "divide";
    case close_afterwards: return "close";
    case visit:
    case visit_from_goal: return "visit";
    case meet: return "meet";
    case move: return "move";
    case turn_back: return "loop";
    case fill: return "fill";
    default: return "done";
    }
}

std::string report_of_run(const std::string& path, const ProgramResult& result, bool as_json) {
    const auto& [finished, steps, turns, crashes] = result.tally;
    if (!as_json) return tr("{0}: {1}", decode_text(path), describe_tally(result.tally));
    return boost::json::serialize(
        json::Object{{"maze", decode_text(path)},
                     {"finished", finished},
                     {"steps", steps},
                     {"turns", turns},
                     {"crashes", crashes},
                     {"ended", name_of(result.ending, program_ending_names)}});
}

/// Nothing if the program could not be started, which no other maze would change.
std::optional<Status> run_bot_in(const std::string& path, const Options& options, Streams streams) {
    const auto document = open_maze(path, options, streams);
    if (!document) return fail(explain_maze_not_opened(path, document.error()), streams);
    const Maze& maze = document->maze;
    const auto tell = [&](const std::string& text) {
        if (!text.empty()) streams.err << tr("{0}: {1}", path, text) << '\n';
    };

    const auto ran = work(tr("Running your program…"), streams, [&](Progress& progress) {
        return run_program({options.program}, maze, options.program_limits, nullptr, progress);
    });
    if (!ran) {
        tell(explain(ran.error()));
        return ran.error().code == ErrorCode::mouse_needs_squares ? std::optional{Status::refused}
                                                                  : std::nullopt;
    }

    const ProgramResult& result = ran->result;
    streams.err << result.error_output;
    const bool went_astray =
        !result.tally.finished && result.tally.steps + result.tally.crashes > 0;
    tell(sentences({describe_faults(result), went_astray ? warning_of_start(maze) : "",
                    maze.pieces.empty() ? "" : pieces_ignored_text()}));
    streams.out << report_of_run(path, result, options.json) << std::endl;
    if (!options.output.empty()) {
        if (const auto error =
                export_file(ran->run, options.output, Format::smaze, {}, Progress::none()))
            return fail(explain_not_saved(options.output, *error), streams);
    }
    return result.has_misbehaved() && !result.tally.finished ? Status::refused : Status::done;
}

}  // namespace

void print_trace(const Trace& trace, const Grid& grid, Streams streams) {
    for (const TraceStep& step : trace.steps) {
        if (step.kind == StepKind::done) continue;
        json::Object line;
        json::Value place = json::to_json(step.cell, grid);
        line[trace_key(step)] = step.from == step.cell
                                    ? std::move(place)
                                    : json::Array{json::to_json(step.from, grid), std::move(place)};
        if (step.kind == StepKind::back || step.kind == StepKind::erase ||
            step.kind == StepKind::divide)
            line["cells"] = step.count;
        streams.out << boost::json::serialize(line) << '\n';
    }
}

Status run_solver_command(const Document& document, const Options& options, Streams streams) {
    const Maze& maze = document.maze;
    const Solver solver = options.solver.value_or(Solver::breadth_first);
    const auto watched = work(tr("Finding the route…"), streams, [&](Progress& progress) {
        return options.trace ? watch_solver(solver, maze, progress)
                             : WatchedSearch{run_solver(solver, maze, progress), {}};
    });
    if (!watched) return fail(explain(watched.error()), streams);

    const SolverResult& result = watched->result;
    if (!maze.pieces.empty()) streams.err << pieces_ignored_text() << '\n';
    print_trace(watched->trace, maze.grid, streams);
    if (!options.json && !options.trace) {
        streams.out << describe_result(result);
        if (!result.route.empty()) streams.out << describe_stretches(maze, result.route);
        streams.out << '\n';
        return Status::done;
    }

    if (result.route.empty()) streams.err << describe_result(result) << '\n';
    const Analysis analysis = work(tr("Checking the maze…"), streams,
                                   [&](Progress& progress) { return analyse(maze, progress); });
    streams.out << solution_as_json(document, analysis, {.route = result.route, .search = &result})
                << '\n';
    return Status::done;
}

Status run_bot(const Options& options, Streams streams) {
    if (!options.output.empty() && extension_of(options.output) != ".smaze")
        return fail(explain_not_saved(options.output, {ErrorCode::unknown_extension, {".smaze"}}),
                    streams);

    Status all = Status::done;
    for (const std::string& path : options.files) {
        const auto status = run_bot_in(path, options, streams);
        if (status != Status::done) all = Status::refused;
        if (!status) break;
    }
    return all;
}

}  // namespace smartmaze::cli
