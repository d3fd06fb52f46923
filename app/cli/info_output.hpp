#pragma once

#include <string>

#include "model/document.hpp"
#include "model/lab/solver.hpp"
#include "model/solve/analysis.hpp"

/// The answers of `info` and `solve`.
namespace smartmaze::cli {

std::string info_as_text(const Document& document, const Analysis& analysis);
std::string info_as_json(const Document& document, const Analysis& analysis);

/// A shortest solution, with or without pieces.
struct Solution {
    Route route;
    std::vector<Turn> turns{};  ///< Only for a maze with pieces.
    bool is_past_limit = false;
    const SolverResult* search = nullptr;  ///< If one of the lab's solvers found it.
};

Solution solution_of(const Maze& maze, Progress& progress);
std::string solution_as_text(const Maze& maze, const Solution& solution);
/// The same as info_as_json(), with the route's points and the commands for `play` added.
std::string solution_as_json(const Document& document, const Analysis& analysis,
                             const Solution& solution);

}  // namespace smartmaze::cli
