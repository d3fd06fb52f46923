#pragma once

#include "app/cli/options.hpp"

namespace smartmaze::cli {

Status run_book(const Options& options, Streams streams);

}  // namespace smartmaze::cli
