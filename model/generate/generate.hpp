#pragma once

#include "model/generate/algorithms.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

namespace smartmaze {

/// How to make a maze. On the same grid with the same ends, it gives the same walls everywhere.
struct Recipe {
    Algorithm algorithm = Algorithm::advanced;
    Seed seed = 0;
    int loops = 0;                    ///< The percentage of dead ends to remove.
    std::optional<int> difficulty{};  ///< The level, from 1 to 5, that rate() should give.
    bool puzzles = false;             ///< Pieces are added to a maze that has none.
    int weave = 0;                    ///< The percentage of the cells that are tried as crossings.
    friend bool operator==(Recipe, Recipe) = default;
};

/// Why the recipe cannot make a maze on the grid, if it cannot.
std::optional<Error> check_recipe(const Grid& grid, Recipe recipe);

/// Whether a random-walk algorithm will take seconds or more at this size.
bool is_slow(const Grid& grid, Recipe recipe);

/// Lays new walls and passages in a maze, keeping its ends, its outline and what was drawn.
/// With a launcher it may use a second core, and gives the same maze.
/// Throws std::invalid_argument for a recipe that check_recipe() refuses.
Maze generate(Maze maze, Recipe recipe, Progress& progress = Progress::none(),
              CarveObserver* observer = nullptr, const TaskLauncher& launch = {});

Result<Seed> parse_seed(std::string_view text);

}  // namespace smartmaze
