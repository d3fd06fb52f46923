#pragma once

#include "model/formats/json/json.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"

/// A maze as a JSON object. docs/formats.md specifies it.
namespace smartmaze::json {

/// Its rows are added to the lists, for write_pretty(). They refer to the maze and the progress.
Value to_json(const Maze& maze, StreamedStringLists& lists, Progress& progress);
Maze maze_from(const Field& field, Progress& progress);

/// The members "shape", "width", "height" and "floors". The last may be missing when it is read.
void write_grid(const Grid& grid, Object& object);
Result<Grid> grid_from(const Field& field);

/// A cell as a point, which has a third number only where there are several floors.
Value to_json(Cell cell, const Grid& grid);

/// The cell of the maze that a point in the file names.
Cell cell_from(const Field& field, const Maze& maze);

}  // namespace smartmaze::json
