#include "app/cli/commands.hpp"

#include <boost/json/serialize.hpp>
#include <ostream>

#include "app/cli/terminal_game.hpp"
#include "app/control/fresh_seed.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "model/formats/json/json.hpp"
#include "model/text.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/losses.hpp"
#include "view/narration/reports.hpp"

namespace smartmaze::cli {
namespace {

using Command = Options::Command;

Status refuse(const std::string& cause, Streams streams) {
    streams.err << cause << '\n';
    return Status::refused;
}

Result<Document> make(const Options& options) {
    const auto grid = Grid::make(options.shape, options.width, options.height);
    if (!grid) return grid.error();
    const auto seed = options.seed ? parse_seed(*options.seed) : fresh_seed();
    if (!seed) return seed.error();
    const auto title = parse_name(decode_text(options.title));
    if (!title) return title.error();

    const Recipe recipe{options.algorithm, *seed};
    Document document{generate(Maze{*grid}, recipe)};
    document.recipe = recipe;
    document.title = *title;
    return document;
}

Status write(const Document& document, const Options& options, Streams streams) {
    const ExportStyle style{Look::of(Theme::light, document.look),
                            options.with_solution || options.command == Command::solve};
    const auto format = format_of(options.output);
    const Failure failure =
        format ? export_file(document, options.output, *format, style, Progress::unwatched())
               : format.error();
    if (failure) return refuse(explain_not_saved(options.output, *failure), streams);

    const std::vector<Loss> lost = losses(document, *format, style.with_solution);
    if (!lost.empty()) streams.err << describe_losses(lost) << '\n';
    return Status::done;
}

json::Array points_of(const Grid& grid, const std::vector<Cell>& cells) {
    json::Array points;
    for (const Cell cell : cells) points.push_back(json::to_json(grid.point(cell)));
    return points;
}

json::Object figures_of(const Document& document) {
    const Maze& maze = document.maze;
    const Survey figures = survey(maze);
    json::Object object;
    object["shape"] = name_of(maze.grid.shape(), shape_names);
    object["width"] = maze.grid.width();
    object["height"] = maze.grid.height();
    object["cells"] = figures.cells;
    object["passages"] = figures.passages;
    object["regions"] = figures.regions;
    object["dead_ends"] = figures.dead_ends;
    object["start"] = json::to_json(maze.grid.point(maze.start));
    object["goals"] = points_of(maze.grid, maze.goals);
    object["ends_assumed"] = document.ends_assumed;
    object["shortest_moves"] = nullptr;
    if (figures.shortest_moves) object["shortest_moves"] = *figures.shortest_moves;
    if (!document.title.empty()) object["title"] = document.title;
    if (document.recipe) {
        object["algorithm"] = name_of(document.recipe->algorithm, algorithm_names);
        object["seed"] = document.recipe->seed;
    }
    return object;
}

std::string info_text(const Document& document, bool as_json) {
    if (as_json) return boost::json::serialize(figures_of(document));
    return describe_figures(document, survey(document.maze));
}

std::string solution_text(const Document& document, bool as_json) {
    const Route route = solve(document.maze);
    if (!as_json) return describe_route(document.maze, route);

    json::Object object = figures_of(document);
    object["route"] = points_of(document.maze.grid, route);
    return boost::json::serialize(object);
}

Status carry_out(Options options, Streams streams) {
    const bool is_new = options.command == Command::generate ||
                        (options.command == Command::play && options.input.empty());
    if (options.command == Command::play) options.width = options.height = 10;

    auto document = is_new ? make(options) : import_file(options.input, Progress::unwatched());
    if (!document) {
        const Error& error = document.error();
        return refuse(is_new ? explain(error) : explain_not_opened(options.input, error), streams);
    }

    switch (options.command) {
    case Command::generate:
    case Command::convert: return write(*document, options, streams);
    case Command::info: streams.out << info_text(*document, options.json) << '\n'; break;
    case Command::solve:
        if (!options.output.empty() && write(*document, options, streams) != Status::done) {
            return Status::refused;
        }
        streams.out << solution_text(*document, options.json) << '\n';
        break;
    case Command::play: play(*document, options.json, streams); break;
    }
    return Status::done;
}

}  // namespace

Status run(std::vector<std::string> arguments, Streams streams) {
    const auto parsed = parse_options(std::move(arguments), streams);
    if (const auto* const status = std::get_if<Status>(&parsed)) return *status;
    try {
        return carry_out(std::get<Options>(parsed), streams);
    } catch (const std::bad_alloc&) {
        return refuse(explain({Fault::out_of_memory}), streams);
    }
}

}  // namespace smartmaze::cli
