#include "model/generate/generate.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/edit/history.hpp"
#include "model/edit/pen.hpp"
#include "model/edit/sheet.hpp"
#include "model/solve/barrier.hpp"
#include "model/solve/route.hpp"
#include "model/solve/survey.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

Maze sheet_with_random_ends(Random& random) {
    Maze maze{
        square(static_cast<int>(random.below(24)) + 1, static_cast<int>(random.below(23)) + 2)};
    const Cell count = maze.grid.cell_count();
    maze.start = random.below(count);
    maze.goals = {(maze.start + 1 + random.below(count - 1)) % count};
    return maze;
}

std::uint64_t fingerprint(const Maze& maze) {
    std::uint64_t hash = 0;
    for (Edge edge = 0; edge < maze.grid.edge_count(); ++edge) {
        hash = hash * 1'000'003 + (maze.passages.contains(edge) ? 1 : 0);
    }
    return hash;
}

}  // namespace

TEST_CASE("an Advanced maze is a spanning tree") {
    const auto seed = GENERATE(range(Seed{0}, Seed{150}));
    Random random{seed};
    const Survey figures =
        survey(generate(sheet_with_random_ends(random), {Algorithm::advanced, seed}));

    CHECK(figures.regions == 1);
    CHECK(figures.passages == figures.cells - 1);
}

TEST_CASE("a Simple maze is solvable and shuts no cell in") {
    const auto seed = GENERATE(range(Seed{0}, Seed{150}));
    Random random{seed};
    const Survey figures =
        survey(generate(sheet_with_random_ends(random), {Algorithm::simple, seed}));

    CHECK(figures.shortest_moves.has_value());
    CHECK(figures.cut_off == 0);
}

TEST_CASE("a Simple maze has loops, and walls on 40% of its inner edges") {
    const Survey figures = survey(generated(50, 50, {Algorithm::simple, GENERATE(1U, 2U, 3U)}));
    const std::size_t inner_edges = 4900;

    CHECK(inner_edges - figures.passages == 1960);
    CHECK(figures.passages > figures.cells - 1);
}

TEST_CASE("a seed gives the same maze in every build") {
    CHECK(fingerprint(generated(50, 50, {Algorithm::advanced, 2026})) == 0xA8775DF428B3870D);
    CHECK(fingerprint(generated(50, 50, {Algorithm::simple, 2026})) == 0xEBE679A6DDF00494);
    CHECK(generated(9, 9, {Algorithm::advanced, 1}) != generated(9, 9, {Algorithm::advanced, 2}));
}

TEST_CASE("filling in keeps what was drawn and what was cut out") {
    const auto seed = GENERATE(range(Seed{0}, Seed{100}));
    const auto algorithm = GENERATE(Algorithm::simple, Algorithm::advanced);
    Random random{seed};
    Maze maze = sheet_with_random_ends(random);
    for (Cell i = 0; i < maze.grid.cell_count() / 2; ++i) {
        const Cell cell = random.below(maze.grid.cell_count());
        const Links links = maze.grid.links(cell);
        auto changes = cross(maze, static_cast<Tool>(random.below(4)), cell,
                             links[random.below(links.size())]);
        if (!changes) continue;
        for (Change& change : *changes) exchange(maze, change);
    }

    const Maze filled = generate(maze, {algorithm, seed});

    CHECK(filled.cut == maze.cut);
    CHECK(filled.drawn == maze.drawn);
    BitSet kept = filled.passages;
    kept.intersect(maze.drawn);
    maze.passages.intersect(maze.drawn);
    CHECK(kept == maze.passages);
    CHECK(solve(filled).empty() == find_barrier(maze).has_value());
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        if (filled.cut.contains(cell)) CHECK(filled.exits(cell).empty());
    }
}

TEST_CASE("under Advanced a drawn route is the only solution, and has turnings to hide among") {
    const auto seed = GENERATE(range(Seed{0}, Seed{40}));
    Maze maze{square(20, 20)};
    const Route route = solve(generate(maze, {Algorithm::simple, seed}));
    maze.passages = maze.drawn = edges_of(maze.grid, route);

    const Maze filled = generate(maze, {Algorithm::advanced, seed});

    CHECK(survey(filled).passages == 399);
    CHECK(solve(filled) == route);
    CHECK(std::ranges::count_if(route, [&](Cell cell) { return filled.is_junction(cell); }) >= 3);
}

TEST_CASE("generation stops when it is cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(generate(Maze{square(500, 500)}, {}, progress), Cancelled);
}

TEST_CASE("a size is refused under two cells and past the limit") {
    CHECK(Grid::make(Shape::square, 1, 2));
    CHECK(Grid::make(Shape::square, 10'000, 10'000));
    CHECK(Grid::make(Shape::square, 0, 5).error().fault == Fault::size_too_small);
    CHECK(Grid::make(Shape::square, 1, 1).error().fault == Fault::size_too_small);
    CHECK(Grid::make(Shape::square, 10'001, 10'000).error().fault == Fault::too_many_cells);
    CHECK(Grid::make(Shape::square, 1LL << 32, 1LL << 32).error().fault == Fault::too_many_cells);
}

}  // namespace smartmaze::test
