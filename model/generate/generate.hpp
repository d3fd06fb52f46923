#pragma once

#include "model/generate/random.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

enum class Algorithm { simple, advanced };
inline constexpr std::array<std::string_view, 2> algorithm_names{"simple", "advanced"};

/// How to make a maze. On the same grid with the same ends, it gives the same walls everywhere.
struct Recipe {
    Algorithm algorithm = Algorithm::advanced;
    Seed seed = 0;
    friend bool operator==(Recipe, Recipe) = default;
};

/// Lays new walls and passages in a maze, keeping its ends, its outline and what was drawn.
Maze generate(Maze maze, Recipe recipe, Progress& progress = Progress::unwatched());

Result<Seed> parse_seed(std::string_view text);

}  // namespace smartmaze
