#pragma once

#include "app/cli/options.hpp"
#include "model/document.hpp"

namespace smartmaze::cli {

/// Answers each typed line, until "quit" or the end of the input.
void play(Document document, const Options& options, Streams streams);

}  // namespace smartmaze::cli
