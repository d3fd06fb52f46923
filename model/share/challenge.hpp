#pragma once

#include "model/document.hpp"
#include "model/online/refusal.hpp"

namespace smartmaze {

constexpr std::string_view challenge_extension = ".smchallenge";

/// A maze from someone who has finished it, ready to be raced against their ghost.
struct Challenge {
    std::string sender;  ///< Can be empty.
    Aids aids;           ///< The help that the sender had.
    Document document;   ///< With a new run, whose terms hold the ghost.
};

/// Text to paste or to save as a file. Refuses a run that is not finished.
online::OrRefusal<std::string> write_challenge(const Document& document, std::string_view sender,
                                               Progress& progress = Progress::unwatched());

/// Whether a text is for read_challenge() rather than for another reader.
bool holds_challenge(std::string_view text);

/// Finds a challenge among other text, however its lines were wrapped or quoted, and replays it.
online::OrRefusal<Challenge> read_challenge(std::string_view text,
                                            Progress& progress = Progress::unwatched());

}  // namespace smartmaze
