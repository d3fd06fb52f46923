#pragma once

#include "model/maze.hpp"
#include "model/settings/appearance.hpp"

/// The curves that run through a cell from one open side to another. Trails, the solution's dots
/// and the ribbons of the flowing style all follow them.
namespace smartmaze {

/// Only ribbons can show one passage going under another, and only walls follow a picture's.
inline Style style_for(const Grid& grid, Style wanted) {
    return grid.is_woven() ? Style::flowing : grid.is_traced() ? Style::walls : wanted;
}

using EdgeTest = std::function<bool(Edge)>;

/// Visits the curves that join those sides of a cell whose edges pass the test. Each starts in the
/// middle of a side, at a right angle to it, so that it continues smoothly from the next cell's.
void for_each_path_curve(const Maze& maze, Cell cell, Style style, const EdgeTest& is_used,
                         const std::function<void(const Curve&)>& visit);

/// Where the solution's dots lie, about two to a cell.
std::vector<Position> dots_along(const Curve& curve);

/// Whether the flowing style widens a cell into a round room, to hold a mark.
bool is_chamber(const Maze& maze, Cell cell);

/// Where a walker stands. It is the cell's centre, unless a ribbon sweeps past that.
Position walker_position(const Maze& maze, Cell cell, Style style);

}  // namespace smartmaze
