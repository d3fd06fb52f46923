#pragma once

#include "model/records/record.hpp"

namespace smartmaze {

bool has_earned(const Records& records, Achievement achievement);

/// What a finished run earns that the earlier ones have not.
std::vector<Achievement> newly_earned(const Maze& maze, const Run& run, const Score& score,
                                      Scoring scoring, const Records& earlier);

}  // namespace smartmaze
