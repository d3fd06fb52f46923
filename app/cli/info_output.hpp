#pragma once

#include <string>

#include "model/document.hpp"
#include "model/solve/analysis.hpp"

/// The answers of `info` and `solve`.
namespace smartmaze::cli {

std::string info_as_text(const Document& document, const Analysis& analysis);
std::string info_as_json(const Document& document, const Analysis& analysis);

/// The same as info_as_json(), with the route's points added.
std::string solution_as_json(const Document& document, const Analysis& analysis,
                             const Route& route);

}  // namespace smartmaze::cli
