#pragma once

#include <string>

#include "model/solve/analysis.hpp"

namespace smartmaze {

/// A line for each figure.
std::vector<std::string> describe_analysis(const Analysis& analysis);

/// What the heat map shows, as lines of text.
std::vector<std::string> describe_heat(const Grid& grid, const HeatMap& map);

}  // namespace smartmaze
