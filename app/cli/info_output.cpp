#include "app/cli/info_output.hpp"

#include <boost/json/serialize.hpp>

#include "model/formats/json/maze_json.hpp"
#include "model/play/score.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

json::Array points_of(const Grid& grid, const std::vector<Cell>& cells) {
    json::Array points;
    for (const Cell cell : cells) points.push_back(json::to_json(cell, grid));
    return points;
}

json::Array in_picture(const Grid& grid, const Route& route, const Homography& to_picture) {
    const auto rounded = [](double fraction) { return std::round(fraction * 1e5) / 1e5; };
    json::Array points;
    for (const Cell cell : route) {
        const Position place = to_picture(grid.centre(cell));
        points.push_back(json::Array{rounded(place.x), rounded(place.y)});
    }
    return points;
}

json::Object counts_of(const Pieces& pieces) {
    json::Object counts;
    for (const auto& [cell, piece] : pieces) {
        json::Value& count = counts[name_of(piece.kind, piece_names)];
        count = count.is_null() ? 1 : count.as_int64() + 1;
    }
    return counts;
}

/// Calls visit(line) with what `play` takes for each move.
void for_each_command(const Maze& maze, const Solution& solution,
                      const std::function<void(std::string_view)>& visit) {
    for (const Turn& turn : solution.turns) {
        const std::string way{name_of(turn.links.front().direction, direction_names)};
        visit(turn.walker == End::start ? way : "partner " + way);
    }
    const Route& route = solution.route;
    for (std::size_t i = 1; maze.pieces.empty() && i < route.size(); ++i)
        visit(
            name_of(maze.grid.links(route[i - 1]).to(route[i]).value().direction, direction_names));
}

json::Object info_of(const Document& document, const Analysis& analysis) {
    const Maze& maze = document.maze;
    const auto& [stats, decisions, rating] = analysis;
    json::Object object;
    json::write_grid(maze.grid, object);
    object["cells"] = stats.cells;
    object["passages"] = stats.passages;
    object["regions"] = stats.regions;
    object["dead_ends"] = stats.dead_ends;
    object["crossings"] = maze.grid.crossings().size();
    object["start"] = json::to_json(maze.start, maze.grid);
    object["goals"] = points_of(maze.grid, maze.goals);
    object["ends_assumed"] = document.ends_assumed;
    object["shortest_moves"] = stats.shortest_moves ? json::Value(*stats.shortest_moves) : nullptr;
    object["decisions"] = rating ? json::Value(decisions) : nullptr;
    object["effort"] = rating ? json::Value(rating->effort) : nullptr;
    object["difficulty"] = rating ? json::Value(rating->level) : nullptr;
    if (document.is_unsure) object["unsure"] = true;
    object["pieces"] = counts_of(maze.pieces);
    if (stats.is_past_solver_limit) object["past_solver_limit"] = true;
    if (document.run.mode() == Mode::adventure) {
        object["level"] = document.run.setup().options.number;
        if (const auto par = par_of(maze, document.run.setup())) object["par"] = *par;
    }
    if (!document.title.empty()) object["title"] = document.title;
    if (document.recipe) {
        object["algorithm"] = name_of(document.recipe->algorithm, algorithm_names);
        object["seed"] = document.recipe->seed;
    }
    return object;
}

}  // namespace

std::string info_as_text(const Document& document, const Analysis& analysis) {
    std::string text = describe_figures(document, analysis.stats);
    if (const auto& rating = analysis.rating) {
        text += '\n' + tr("Decisions on the route: {0}. Mean steps with no map: {1}. "
                          "Difficulty: {2} of {3}.",
                          analysis.decisions, rating->effort, rating->level, hardest_level);
    }
    return text;
}

std::string info_as_json(const Document& document, const Analysis& analysis) {
    return boost::json::serialize(info_of(document, analysis));
}

Solution solution_of(const Maze& maze, Progress& progress) {
    if (maze.pieces.empty()) return {solve(maze, progress)};

    const PuzzleSolver solver{maze, {}, progress};
    std::vector<Turn> turns = solver.solution(maze);
    Route route = route_of(maze, turns);
    return {std::move(route), std::move(turns), solver.is_past_limit()};
}

std::string solution_as_text(const Maze& maze, const Solution& solution) {
    if (solution.is_past_limit) return past_solver_limit_text();
    if (solution.turns.empty()) return describe_route(maze, solution.route);

    const Run run{maze, maze.goals.front()};
    const Narrator narrator{maze, run, End::start};
    std::string text =
        tr_count("Solvable in {0} move.", "Solvable in {0} moves.", solution.turns.size());
    for (const Turn& turn : solution.turns) {
        const Link first = turn.links.front();
        text += '\n' + sentences({Narrator{maze, run, turn.walker}.name(),
                                  narrator.word_for(first.to, first.direction)});
    }
    return text;
}

std::string solution_as_json(const Document& document, const Analysis& analysis,
                             const Solution& solution) {
    json::Object object = info_of(document, analysis);
    object["route"] = points_of(document.maze.grid, solution.route);
    if (document.to_picture)
        object["picture_route"] =
            in_picture(document.maze.grid, solution.route, *document.to_picture);
    if (const SolverResult* const search = solution.search) {
        object["method"] = name_of(search->solver, solver_names);
        object["visited"] = search->visited;
        if (search->route.empty())
            object["failure"] = search->has_missed_route ? "island" : "no-route";
    }
    json::Array& commands = object["commands"].emplace_array();
    for_each_command(document.maze, solution,
                     [&](std::string_view line) { commands.emplace_back(line); });
    return boost::json::serialize(object);
}

}  // namespace smartmaze::cli
