#pragma once

#include <string>

#include "model/document.hpp"
#include "model/solve/analysis.hpp"
#include "model/solve/maze_stats.hpp"
#include "model/solve/route.hpp"
#include "view/text/grid_text.hpp"

/// Sentences about a whole maze or a whole run.
namespace smartmaze {

/// As "0:42" or "1:02:03".
std::string clock_text(Millis time);

/// As "1 minute 5 seconds", which a screen reader does not mistake for a time of day.
std::string spoken_time(Millis time);

/// What a player should know on opening a maze: its title and size, and any assumed ends.
std::string describe_document(const Document& document);
/// For a maze that is_unsure.
std::string doubt_text();
/// Its numbers, and where it lies in the picture that the maze was read from.
std::string describe_place_in_picture(const Document& document, Cell cell);
/// What was read from a picture, in words, with each cause for doubt first.
std::string describe_reading(const Document& document, const MazeStats& stats);

/// Whether it can be solved, in how many moves, and how much of it is cut off.
std::string describe_status(const MazeStats& stats);

/// A line for each figure.
std::string describe_figures(const Document& document, const MazeStats& stats);

/// The whole route in straight stretches.
std::string describe_route(const Maze& maze, const Route& route);
/// Each straight part of a route that is not empty, after a line break.
std::string describe_stretches(const Maze& maze, const Route& route);

/// A line for each figure.
std::vector<std::string> describe_analysis(const Analysis& analysis);

/// What the heat map shows, as lines of text.
std::vector<std::string> describe_heat(const Grid& grid, const HeatMap& map);

std::string past_solver_limit_text();

}  // namespace smartmaze
