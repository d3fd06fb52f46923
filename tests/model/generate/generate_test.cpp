#include "model/generate/generate.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/solve/maze_stats.hpp"
#include "model/solve/route.hpp"
#include "tests/model/generate/every_algorithm.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("a Simple maze has loops, and walls on 40% of its inner edges") {
    const MazeStats figures =
        maze_stats(generated(50, 50, {Algorithm::simple, GENERATE(1U, 2U, 3U)}));
    const std::size_t inner_edges = 4900;

    CHECK(inner_edges - figures.passages == 1960);
    CHECK(figures.passages > figures.cells - 1);
}

TEST_CASE("a Simple maze has about as many loops in every shape") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    const MazeStats figures =
        maze_stats(generate(Maze{*Grid::make(shape, 40, 40)}, {Algorithm::simple}));
    const std::size_t loops = figures.passages - (figures.cells - 1);

    CHECK(loops * 100 > figures.cells * 15);
    CHECK(loops * 100 < figures.cells * 21);
}

TEST_CASE("loops remove that share of the dead ends") {
    const int percent = GENERATE(10, 50, 100);
    const auto algorithm = GENERATE(Algorithm::simple, Algorithm::advanced, Algorithm::prim);
    const std::size_t before = maze_stats(generated(40, 40, {algorithm, 5})).dead_ends;
    const std::size_t after = maze_stats(generated(40, 40, {algorithm, 5, percent})).dead_ends;

    // The last wall to be opened may lie between two dead ends.
    const std::size_t share = (before * static_cast<std::size_t>(percent) + 50) / 100;
    CHECK(before - after >= share);
    CHECK(before - after <= share + 1);
}

TEST_CASE("floors are joined by a few stairs, whatever the algorithm") {
    const auto algorithm = GENERATE(from_range(all_algorithms()));
    const Maze maze = generate(Maze{*Grid::make(Shape::square, 20, 20, 3)}, {algorithm, 1, 50});

    std::array<int, 3> stairs_up{};
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        if (maze.exits(cell).towards(Direction::stairs_up)) ++stairs_up[cell / 400];
    }
    CHECK(stairs_up == std::array{3, 3, 0});
}

TEST_CASE("under Advanced a drawn route is the only solution, and has turnings to hide among") {
    const auto seed = GENERATE(range(Seed{0}, Seed{40}));
    Maze maze{square(20, 20)};
    const Route route = solve(generate(maze, {Algorithm::simple, seed}));
    maze.passages = maze.drawn = edges_of(maze.grid, route);

    const Maze filled = generate(maze, {Algorithm::advanced, seed});

    CHECK(maze_stats(filled).passages == 399);
    CHECK(solve(filled) == route);
    CHECK(std::ranges::count_if(route, [&](Cell cell) { return filled.is_junction(cell); }) >= 3);
}

TEST_CASE("a recipe that cannot work is refused with the reason") {
    const Grid circle = *Grid::make(Shape::circle, 5, 5);
    for (const Algorithm algorithm : all_algorithms()) {
        CHECK_FALSE(check_recipe(square(5, 5), {algorithm}));
        CHECK(check_recipe(circle, {algorithm}).has_value() == (algorithm >= Algorithm::eller));
    }
    CHECK(check_recipe(circle, {Algorithm::eller})->code == ErrorCode::needs_rows);
    CHECK(check_recipe(circle, {.loops = 101})->code == ErrorCode::out_of_range);
    CHECK(check_recipe(circle, {.difficulty = 6})->code == ErrorCode::out_of_range);
    CHECK_THROWS_AS(generate(Maze{circle}, {Algorithm::eller}), std::invalid_argument);
}

TEST_CASE("a blind walk is called slow on a large or a long grid") {
    CHECK(is_slow(square(4096, 4096), {Algorithm::aldous_broder}));
    CHECK(is_slow(square(100'000, 2), {Algorithm::wilson}));
    CHECK_FALSE(is_slow(square(500, 500), {Algorithm::aldous_broder}));
    CHECK_FALSE(is_slow(square(10'000, 10'000), {Algorithm::wilson}));
}

TEST_CASE("every algorithm reports progress, and stops when it is cancelled") {
    const auto algorithm = GENERATE(from_range(all_algorithms()));
    const Grid grid = square(30, 30);
    Progress progress;
    generate(Maze{grid}, {algorithm}, progress);
    CHECK(progress.percent() >= 99);

    progress.cancel();
    CHECK_THROWS_AS(generate(Maze{grid}, {algorithm}, progress), Cancelled);
}

TEST_CASE("a size is refused under two cells and past the limit") {
    CHECK(Grid::make(Shape::square, 1, 2));
    CHECK(Grid::make(Shape::square, 10'000, 10'000));
    CHECK(Grid::make(Shape::square, 0, 5).error().code == ErrorCode::size_too_small);
    CHECK(Grid::make(Shape::square, 1, 1).error().code == ErrorCode::size_too_small);
    CHECK(Grid::make(Shape::square, 10'001, 10'000).error().code == ErrorCode::too_many_cells);
    CHECK(Grid::make(Shape::square, 1LL << 32, 1LL << 32).error().code ==
          ErrorCode::too_many_cells);
}

}  // namespace smartmaze::test
