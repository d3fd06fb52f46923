#include "model/book/book_mazes.hpp"
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>
#include "model/maze_hash.hpp"
#include "model/share/share_code.hpp"

namespace smartmaze::test {

TEST_CASE("a book's mazes grow and get harder, all differ, and their codes make them again") {
    const bool has_levels = GENERATE(false, true);
    BookPlan plan{.count = 18,
                  .columns = {6, 14},
                  .rows = {6, 14},
                  .shapes = {Shape::square, Shape::hexagon, Shape::circle}};
    plan.recipe.seed = GENERATE(Seed{1}, Seed{2}, Seed{3});
    if (has_levels) plan.difficulty = {1, 5};
    const BookMazes mazes = *make_book_mazes(plan);

    REQUIRE(mazes.size() == 18);
    std::set<std::uint64_t> hashes;
    std::map<Shape, int> shapes;
    std::uint64_t effort = 0;
    int rows = 0;
    for (const BookMaze& each : mazes) {
        const Grid& grid = each.maze.grid;
        const std::uint64_t own = rate(each.maze).value().effort;
        CHECK(own >= std::exchange(effort, own));
        if (grid.shape() != Shape::circle)
            CHECK(grid.height() >= std::exchange(rows, grid.height()));
        CHECK(hashes.insert(maze_hash(each.maze)).second);
        ++shapes[grid.shape()];

        const MazeSpec spec = *read_share_code(each.share_code);
        CHECK(generate(Maze{spec.grid}, spec.recipe) == each.maze);
    }
    CHECK(rows == 14);
    CHECK(shapes[Shape::circle] == 6);
    if (has_levels) {
        CHECK(mazes.front().rating.value().level == 1);
        CHECK(mazes.back().rating.value().level == 5);
    }
}

TEST_CASE("a book's easy circles do not run straight to the middle") {
    const BookPlan plan{.count = 6,
                        .columns = {9, 9},
                        .rows = {9, 9},
                        .difficulty = RisingRange{1, 1},
                        .shapes = {Shape::circle},
                        .recipe = {.seed = GENERATE(1U, 2U, 3U)}};
    const BookMazes mazes = *make_book_mazes(plan);
    for (const BookMaze& each : mazes) {
        CHECK(each.solution.size() >= 8);
        CHECK(each.rating.value().level == 1);
    }
}

TEST_CASE("a seed gives the same book on every platform") {
    const BookMazes mazes =
        *make_book_mazes({.count = 3, .columns = {5, 9}, .rows = {5, 9}, .recipe = {.seed = 7}});
    CHECK(mazes.front().share_code + ' ' + mazes.back().share_code == "BMN-UZR-SJV 7HD-UER-A8K");
}

TEST_CASE("a book's codes hold its puzzles, and an outline has no code") {
    BookPlan plan{.count = 3, .recipe = {.puzzles = true}};
    for (const BookMaze& each : *make_book_mazes(plan)) {
        const MazeSpec spec = *read_share_code(each.share_code);
        CHECK_FALSE(each.maze.pieces.empty());
        CHECK(generate(Maze{spec.grid}, spec.recipe) == each.maze);
    }

    plan.outline = GreyPicture{3, 3, {255, 0, 255, 0, 0, 0, 255, 0, 255}};
    for (const BookMaze& each : *make_book_mazes(plan)) {
        CHECK_FALSE(each.maze.cut.empty());
        CHECK_FALSE(each.solution.empty());
        CHECK(each.share_code.empty());
    }
}

TEST_CASE("a book that cannot be made says why") {
    const auto error_for = [](const BookPlan& plan) { return make_book_mazes(plan).error().code; };
    CHECK(make_book_mazes({.count = 2, .columns = {2, 2}, .rows = {2, 2}})->size() == 2);
    CHECK(error_for({.count = 5, .columns = {2, 2}, .rows = {2, 2}}) ==
          ErrorCode::too_few_different_mazes);
    CHECK(error_for({.count = 1001}) == ErrorCode::book_too_large);
    CHECK(error_for({.count = 1000, .columns = {50, 50}, .rows = {50, 50}}) ==
          ErrorCode::book_too_large);
    CHECK(error_for({.columns = {400, 400}, .rows = {400, 400}}) ==
          ErrorCode::too_many_cells_for_format);
    CHECK(error_for({.shapes = {Shape::circle}, .recipe = {Algorithm::eller}}) ==
          ErrorCode::needs_rows);
}

}  // namespace smartmaze::test
