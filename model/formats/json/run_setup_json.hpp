#pragma once

#include "model/formats/json/json.hpp"
#include "model/play/run.hpp"

/// Reads and writes a RunSetup, as members of a saved run.
namespace smartmaze::json {

constexpr std::int64_t latest_time = longest_run.count();
constexpr std::int64_t most_steps = std::int64_t{1} << 48;
constexpr int highest_number = 99'999'999;  ///< Of a level or a date.

void write_run_setup(const RunSetup& setup, const Grid& grid, Object& run);

/// `nearest_goal` is for a run that does not name the second walker's.
RunSetup run_setup_from(const Field& run, const Maze& maze, Cell nearest_goal);

void write_aids(Aids aids, Object& object);
Aids aids_from(const Field& object);

}  // namespace smartmaze::json
