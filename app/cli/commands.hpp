#pragma once

#include "app/cli/options.hpp"

namespace smartmaze::cli {

/// The whole of smartmaze-cli. The arguments are UTF-8, without the program's name.
Status run(std::vector<std::string> arguments, Streams streams);

}  // namespace smartmaze::cli
