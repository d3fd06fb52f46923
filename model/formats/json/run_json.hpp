#pragma once

#include "model/formats/json/json.hpp"
#include "model/play/run.hpp"

/// A run as a JSON object: its setup, and its journal, which is replayed to open it.
namespace smartmaze::json {

Value to_json(const RunLog& log, const Grid& grid);

/// Plays the saved moves on a run that has not begun, and refuses one that the rules do not allow.
void replay(const Field& field, const Maze& maze, Run& run, Progress& progress);

}  // namespace smartmaze::json
