#include "app/cli/info_output.hpp"

#include <boost/json/serialize.hpp>

#include "model/formats/json/maze_json.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

json::Array points_of(const Grid& grid, const std::vector<Cell>& cells) {
    json::Array points;
    for (const Cell cell : cells) points.push_back(json::to_json(cell, grid));
    return points;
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
    object["start"] = json::to_json(maze.start, maze.grid);
    object["goals"] = points_of(maze.grid, maze.goals);
    object["ends_assumed"] = document.ends_assumed;
    object["shortest_moves"] = rating ? json::Value(*stats.shortest_moves) : nullptr;
    object["decisions"] = rating ? json::Value(decisions) : nullptr;
    object["effort"] = rating ? json::Value(rating->effort) : nullptr;
    object["difficulty"] = rating ? json::Value(rating->level) : nullptr;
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

std::string solution_as_json(const Document& document, const Analysis& analysis,
                             const Route& route) {
    json::Object object = info_of(document, analysis);
    object["route"] = points_of(document.maze.grid, route);
    return boost::json::serialize(object);
}

}  // namespace smartmaze::cli
