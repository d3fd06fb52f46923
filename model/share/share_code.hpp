#pragma once

#include "model/document.hpp"

namespace smartmaze {

/// Everything needed to make a maze again: generate(Maze{grid}, recipe).
struct MazeSpec {
    Grid grid;
    Recipe recipe;

    friend bool operator==(const MazeSpec&, const MazeSpec&) = default;
};

/// Nothing unless the recipe alone gives this very maze. Finding out makes the maze again.
std::optional<MazeSpec> maze_spec_of(const Document& document,
                                     Progress& progress = Progress::none());

/// A code to read aloud. Usual choices and small seeds make it short.
std::string write_share_code(const MazeSpec& spec);
Result<MazeSpec> read_share_code(std::string_view text);

}  // namespace smartmaze
