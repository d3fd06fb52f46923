#pragma once

#include "model/formats/json/json.hpp"
#include "model/play/run.hpp"

/// A run as a JSON object: its setup, and its journal, which is replayed to open it.
namespace smartmaze::json {

Value to_json(const RunLog& log, const Grid& grid);

/// Plays the saved moves on a run that has not begun, and refuses one that the rules do not allow.
void replay(const Field& field, const Maze& maze, Run& run, Progress& progress);

constexpr std::int64_t latest_time = longest_run.count();
constexpr std::int64_t most_steps = std::int64_t{1} << 48;
constexpr int highest_number = 99'999'999;  ///< Of a level or a date.

void write_aids(Aids aids, Object& object);
Aids aids_from(const Field& object);

}  // namespace smartmaze::json
