#pragma once

#include <functional>

#include "model/maze.hpp"
#include "model/progress.hpp"

/// Edits of a whole maze at once.
namespace smartmaze {

/// The same outline and ends with nothing drawn, and every inner edge a wall or every one open.
/// It has no stairs either way.
Maze blank_sheet(Maze maze, bool open, Progress& progress = Progress::none());

/// The same walls and drawing on another grid, as far as they fit; new cells are walled in. An end
/// that no longer fits goes where a new maze has it. Nothing fits a grid of another shape.
Result<Maze> resized(const Maze& maze, const Grid& grid, Progress& progress = Progress::none());

/// A solid sheet of the cells that are inside an outline, with its ends as near as may be to a
/// new maze's. Parts that do not touch, such as the strokes of a character, are joined by the
/// shortest bridges, so that the whole can be walked.
Result<Maze> outlined(const Grid& grid, const std::function<bool(Cell)>& is_inside,
                      Progress& progress = Progress::none());

}  // namespace smartmaze
