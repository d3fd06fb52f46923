#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/solve/difficulty_rating.hpp"
#include "model/solve/maze_stats.hpp"
#include "tests/model/generate/every_algorithm.hpp"
#include "tests/model/generate/reference_walker.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

void check_levels_apart(const Grid& grid, Algorithm algorithm) {
    std::size_t top_of_last = 0;
    for (int level = 1; level <= hardest_level; ++level) {
        std::vector<std::size_t> steps;
        for (Seed seed = 0; seed < 100; ++seed) {
            const Maze maze = generate(Maze{grid}, {algorithm, seed, 0, level});
            steps.push_back(ReferenceWalker{maze}.mean_steps(20));
        }
        std::ranges::sort(steps);

        CAPTURE(grid.shape(), algorithm, level);
        CHECK(steps[24] > top_of_last);
        top_of_last = steps[75];
    }
}

}  // namespace

TEST_CASE("to a second walker, the middle halves of neighbouring levels do not overlap") {
    check_levels_apart(square(16, 16), Algorithm::advanced);
    check_levels_apart(*Grid::make(Shape::circle, 8, 8), Algorithm::prim);
}

// It takes some minutes, so it runs only when asked for: smartmaze-tests [levels]
TEST_CASE("the levels are apart for every algorithm and shape", "[.][levels]") {
    const auto algorithm = GENERATE(from_range(all_algorithms()));
    const auto shape = GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle);
    const Grid grid = *Grid::make(shape, 20, shape == Shape::circle ? 10 : 20);
    if (!check_recipe(grid, {algorithm})) check_levels_apart(grid, algorithm);
}

TEST_CASE("a maze rates as the level that was asked for") {
    const auto algorithm = GENERATE(from_range(all_algorithms()));
    const auto shape = GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle);
    const Grid grid = *Grid::make(shape, 14, shape == Shape::circle ? 8 : 14);
    if (check_recipe(grid, {algorithm})) return;

    for (int level = 1; level <= hardest_level; ++level) {
        CAPTURE(algorithm, shape);
        CHECK(rate(generate(Maze{grid}, {algorithm, 1, 0, level}))->level == level);
    }
}

TEST_CASE("loops leave the effort of a maze made to order as it is") {
    const Seed seed = GENERATE(range(Seed{0}, Seed{5}));
    const Maze sheet{*Grid::make(Shape::square, 12, 12, 2)};
    const Maze perfect = generate(sheet, {Algorithm::kruskal, seed, 0, 4});
    const Maze looped = generate(sheet, {Algorithm::kruskal, seed, 50, 4});

    CHECK(maze_stats(looped).dead_ends < maze_stats(perfect).dead_ends * 3 / 4);
    CHECK(rate(looped)->effort == rate(perfect)->effort);
}

}  // namespace smartmaze::test
