#pragma once

#include "model/document.hpp"

namespace smartmaze {

/// All that it takes to make a maze again: generate(Maze{grid}, recipe).
struct Blueprint {
    Grid grid;
    Recipe recipe;

    friend bool operator==(const Blueprint&, const Blueprint&) = default;
};

/// Nothing unless the recipe alone gives this very maze. Finding out makes the maze again.
std::optional<Blueprint> blueprint_of(const Document& document,
                                      Progress& progress = Progress::unwatched());

/// A code to read aloud. Usual choices and small seeds make it short.
std::string write_share_code(const Blueprint& blueprint);
Result<Blueprint> read_share_code(std::string_view text);

}  // namespace smartmaze
