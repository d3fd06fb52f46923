#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <map>

#include "model/disjoint_sets.hpp"
#include "model/generate/algorithms.hpp"
#include "model/solve/maze_stats.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("each algorithm leaves the share of dead ends that it is known for") {
    // Measured on Daedalus 3.5, in the same way.
    const auto [algorithm, percent] = GENERATE(table<Algorithm, double>({
        {Algorithm::advanced, 10.0},
        {Algorithm::hunt_and_kill, 10.2},
        {Algorithm::binary_tree, 25.0},
        {Algorithm::sidewinder, 27.6},
        {Algorithm::aldous_broder, 29.3},
        {Algorithm::wilson, 29.4},
        {Algorithm::kruskal, 30.5},
        {Algorithm::prim, 35.7},
    }));
    double dead_ends = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        dead_ends +=
            static_cast<double>(maze_stats(generated(100, 100, {algorithm, seed})).dead_ends);
    }

    CAPTURE(algorithm);
    CHECK(std::abs(dead_ends / 20 / 100 - percent) <= 1.5);
}

TEST_CASE("Wilson and Aldous-Broder make each of the 192 trees of a 3 by 3 grid as often") {
    const auto algorithm = GENERATE(Algorithm::wilson, Algorithm::aldous_broder);
    constexpr Seed each = 100;

    // Wilson carves passages inside an outline, and builds walls where there is none.
    const bool has_outline = GENERATE(false, true);
    Maze sheet{square(3, has_outline ? 4 : 3)};
    sheet.goals = {8};
    for (Cell cell = 9; cell < sheet.grid.cell_count(); ++cell) sheet.cut.insert(cell);

    std::map<std::uint64_t, double> counts;
    for (Seed seed = 0; seed < 192 * each; ++seed) {
        ++counts[generate(sheet, {algorithm, seed}).passages.bits_from(0)];
    }

    double chi_square = 0;
    for (const auto& [tree, count] : counts) chi_square += (count - each) * (count - each) / each;

    // With 191 degrees of freedom, chance passes this one time in a hundred.
    CHECK(counts.size() == 192);
    CHECK(chi_square < 239.4);
}

TEST_CASE("each way of laying out squares gives one tree by itself, with nothing to mend") {
    const auto carve = GENERATE(&carving::carve_advanced, &carving::carve_wilson);
    const int width = GENERATE(1, 2, 16, 31, 32, 64, 300, 512);
    const int height = GENERATE(1, 2, 5, 70);
    if (width * height == 1) return;

    Maze maze{square(width, height)};
    maze.passages = carve({maze.grid, {}, 0, 1, 5, Progress::none()});

    const MazeStats figures = maze_stats(maze);
    CAPTURE(width, height);
    CHECK(figures.regions == 1);
    CHECK(figures.passages == figures.cells - 1);
}

TEST_CASE("Kruskal, a band at a time, gives the tree that sorting all the walls would") {
    const auto shape = GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle);
    const Grid grid = *Grid::make(shape, 300, 45);
    const Seed seed = 3;

    std::multimap<unsigned, std::pair<Cell, Link>> by_weight;
    FastRandom random{seed};
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        for (const Link link : grid.links(cell)) {
            if (link.to < cell) by_weight.emplace(random.below(1 << 16), std::pair{cell, link});
        }
    }
    DisjointSets regions{grid.cell_count(), Progress::none()};
    BitSet tree;
    for (const auto& [weight, wall] : by_weight) {
        if (regions.join(wall.first, wall.second.to)) tree.insert(wall.second.edge);
    }

    CHECK(carving::carve_kruskal({grid, {}, 0, 1, seed, Progress::none()}) == tree);
}

}  // namespace smartmaze::test
