#pragma once

#include "model/document.hpp"

namespace smartmaze {

constexpr std::string_view challenge_extension = ".smchallenge";

/// A maze and a finished run on it, as text to paste or to save as a file. Refuses a run that is
/// not finished.
Result<std::string> write_challenge(const Document& document, std::string_view sender,
                                    Progress& progress = Progress::none());

/// Whether a text is for read_challenge() rather than for another reader.
bool holds_challenge(std::string_view text);

/// Finds a challenge among other text, however its lines were wrapped or quoted, and replays it.
/// The maze comes with a new run, whose options hold the sender and their ghost.
Result<Document> read_challenge(std::string_view text, Progress& progress = Progress::none());

}  // namespace smartmaze
