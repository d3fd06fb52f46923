#pragma once

#include <string>

#include "model/play/score.hpp"

/// Sentences about how a run went.
namespace smartmaze {

std::string describe_result(const Score& score, bool with_time);

/// A sentence or two for each line of the score, and for the total.
std::vector<std::string> explain_score(const Score& score, bool with_time);

/// Whether the player or the ghost won. Nothing if there was no ghost.
std::string describe_race(const Run& run, Scoring scoring);

/// Nothing if none were used.
std::string name_of_aids(Aids aids);
std::string describe_aids(Aids aids);

/// Such as "Journey, level 3".
std::string name_of_mode(Mode mode, int number);

/// What a player needs to know of a mode before the first move.
std::string describe_mode(const RunSetup& setup);

/// Of the daily maze. Empty for no days.
std::string describe_streak(int days);

}  // namespace smartmaze
