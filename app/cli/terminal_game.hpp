#pragma once

#include "app/cli/options.hpp"
#include "model/document.hpp"

namespace smartmaze::cli {

/// Plays one command a line, each answered on one line, until "quit" or the end of the input.
void play(Document& document, bool as_json, Streams streams);

}  // namespace smartmaze::cli
