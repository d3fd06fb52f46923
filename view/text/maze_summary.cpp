#include "view/text/maze_summary.hpp"

#include "model/limits.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/narrator.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::size_t whole_seconds(Millis time) {
    return static_cast<std::size_t>(std::chrono::floor<std::chrono::seconds>(time).count());
}

std::string two_digits(std::size_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

std::string point_text(const Grid& grid, Cell cell) {
    return '(' + coordinates_of(grid, cell) + ')';
}

std::string describe_ends(const Maze& maze) {
    std::vector<std::string> goals;
    goals.reserve(maze.goals.size());
    for (const Cell goal : maze.goals) goals.push_back(point_text(maze.grid, goal));
    return sentences(
        {tr("Start: {0}.", point_text(maze.grid, maze.start)), tr("Goal: {0}.", listed(goals))});
}

}  // namespace

std::string clock_text(Millis time) {
    const std::size_t seconds = whole_seconds(time);
    const std::size_t minutes = seconds / 60;
    const std::string front = minutes < 60
                                  ? std::to_string(minutes)
                                  : std::to_string(minutes / 60) + ':' + two_digits(minutes % 60);
    return front + ':' + two_digits(seconds % 60);
}

std::string spoken_time(Millis time) {
    const std::size_t seconds = whole_seconds(time);
    std::string rest = tr_count("{0} second", "{0} seconds", seconds % 60);
    if (seconds < 60) return rest;
    if (seconds % 60 == 0) return tr_count("{0} minute", "{0} minutes", seconds / 60);
    return tr_count("{0} minute {1}", "{0} minutes {1}", seconds / 60, rest);
}

std::string doubt_text() {
    return tr(
        "The picture may have been misread: the maze has no route, has parts or loops that may be "
        "slips, or leaves out some of the ink.");
}

std::string describe_place_in_picture(const Document& document, Cell cell) {
    const Position at = document.to_picture.value()(document.maze.grid.centre(cell));
    return tr("{0}, {1}% across the picture and {2}% down", point_text(document.maze.grid, cell),
              std::lround(at.x * 100), std::lround(at.y * 100));
}

std::string describe_reading(const Document& document, const MazeStats& stats) {
    const Maze& maze = document.maze;
    const auto place = [&](Cell cell) { return describe_place_in_picture(document, cell); };
    const std::size_t loops = stats.loops();
    const std::string doubts = sentences(
        {document.ends_assumed ? tr("The picture shows no clear ends. Set the start and the goal.")
                               : "",
         stats.regions > 1
             ? tr("It is in {0} parts, so a wall may have been read where there is none.",
                  stats.regions)
             : "",
         loops > 0 ? tr_count("It has {0} loop, so a wall may have been missed.",
                              "It has {0} loops, so walls may have been missed.", loops)
                   : "",
         document.leaves_ink_out
             ? tr("Some lines in the picture were not read as part of it. Add any walls that are "
                  "missing, or crop the picture to the maze that you want.")
             : ""});
    return (doubts.empty() ? "" : doubts + '\n') +
           sentences({as_sentence(describe_size(maze.grid)), describe_status(stats)}) + '\n' +
           tr("Start: {0}.", place(maze.start)) + '\n' +
           tr("Goal: {0}.", place(maze.goals.front()));
}

std::string describe_document(const Document& document) {
    const std::string name = is_blank(document.title) ? tr("Maze") : document.title;
    return sentences({tr("{0}, {1}.", name, describe_size(document.maze.grid)),
                      document.ends_assumed
                          ? tr("The file marks no start or goal, so they were assumed.")
                          : ""});
}

std::string past_solver_limit_text() {
    return explain(error_with(ErrorCode::past_solver_limit, limits::puzzle_states));
}

std::string describe_status(const MazeStats& stats) {
    if (stats.is_past_solver_limit) return past_solver_limit_text();
    const auto moves = stats.shortest_moves;
    return sentences({moves ? tr_count("Solvable in {0} move.", "Solvable in {0} moves.", *moves)
                            : tr("Not solvable."),
                      stats.cut_off > 0
                          ? tr_count("{0} cell cut off.", "{0} cells cut off.", stats.cut_off)
                          : ""});
}

std::string describe_figures(const Document& document, const MazeStats& stats) {
    return describe_document(document) + '\n' + describe_ends(document.maze) + '\n' +
           tr("Cells: {0}. Passages: {1}. Regions: {2}. Dead ends: {3}.", stats.cells,
              stats.passages, stats.regions, stats.dead_ends) +
           (document.maze.pieces.empty()
                ? ""
                : '\n' + tr("Pieces: {0}.", describe_counts(document.maze.pieces))) +
           '\n' + describe_status(stats);
}

std::string describe_route(const Maze& maze, const Route& route) {
    if (route.empty()) return tr("Not solvable.");
    return tr_count("Solvable in {0} move.", "Solvable in {0} moves.", route.size() - 1) +
           describe_stretches(maze, route);
}

std::string describe_stretches(const Maze& maze, const Route& route) {
    const Run run{maze, route.back()};
    const Narrator narrator{maze, run, End::start};
    std::string text;
    for (std::span<const Cell> rest = route; rest.size() > 1;) {
        const std::size_t cells = straight_length(maze.grid, rest);
        text += '\n' + narrator.stretch(rest.first(cells + 1));
        rest = rest.subspan(cells);
    }
    return text;
}

std::vector<std::string> describe_analysis(const Analysis& analysis) {
    const MazeStats& stats = analysis.stats;
    std::vector lines{describe_status(stats)};
    if (const auto& rating = analysis.rating) {
        lines.push_back(
            tr("Difficulty: {0} of {1}, for its size and shape.", rating->level, hardest_level));
        lines.push_back(tr_count("A walker with no map needs about {0} step.",
                                 "A walker with no map needs about {0} steps.", rating->effort));
        lines.push_back(tr("Decisions on the route: {0}.", analysis.decisions));
    }
    lines.push_back(tr("Dead ends: {0} of {1} cells.", stats.dead_ends, stats.cells));
    return lines;
}

std::vector<std::string> describe_heat(const Grid& grid, const HeatMap& map) {
    std::vector lines{
        sentences({tr_count("Farthest from the start: {0} move.",
                            "Farthest from the start: {0} moves.", map.farthest_moves),
                   describe_place(grid, map.farthest)})};
    for (std::size_t fifth = 0; fifth < map.cells_by_fifth.size(); ++fifth) {
        const auto first_of = [&](std::size_t n) { return (n * (map.farthest_moves + 1) + 4) / 5; };
        const std::size_t cells = map.cells_by_fifth[fifth];
        if (cells == 0) continue;
        lines.push_back(tr_count("{1} to {2} moves away: {0} cell.",
                                 "{1} to {2} moves away: {0} cells.", cells, first_of(fifth),
                                 first_of(fifth + 1) - 1));
    }
    return lines;
}

}  // namespace smartmaze
