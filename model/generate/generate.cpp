#include "model/generate/generate.hpp"

#include <limits>

#include "model/generate/advanced.hpp"
#include "model/generate/simple.hpp"
#include "model/text.hpp"

namespace smartmaze {

Maze generate(Maze maze, Recipe recipe, Progress& progress) {
    maze.grid.visit([&](const auto& shape) {
        Site site{shape, maze, recipe.seed, progress};
        switch (recipe.algorithm) {
        case Algorithm::simple: return carve_simple(site);
        case Algorithm::advanced: return carve_advanced(site);
        }
    });
    return maze;
}

Result<Seed> parse_seed(std::string_view text) {
    if (const auto seed = parse_number<Seed>(folded(text))) return *seed;
    return Error{Fault::bad_seed,
                 {std::string{text}, std::to_string(std::numeric_limits<Seed>::max())}};
}

}  // namespace smartmaze
