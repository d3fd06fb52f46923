#pragma once

#include <span>

#include "model/formats/json/json.hpp"

namespace smartmaze::json {

/// Parses JSON without building what no reader could want, so that a large unknown array takes no
/// memory. Only an array whose path is one of the `long_lists` may hold any number of values. Any
/// other that holds very many becomes null, which its reader refuses if it has one.
Result<Value> parse_bounded(std::string_view text, std::span<const std::string_view> long_lists,
                            Progress& progress);

}  // namespace smartmaze::json
