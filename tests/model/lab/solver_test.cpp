#include "model/lab/solver.hpp"
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("every solver walks from the start to a goal in every shape, watched or not") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    for (Seed seed = 0; seed < 12; ++seed) {
        const int loops = seed % 2 == 0 ? 0 : 70;
        const int floors = seed % 3 == 0 ? 2 : 1;
        const Recipe recipe{.algorithm = Algorithm::kruskal,
                            .seed = seed,
                            .loops = loops,
                            .weave = shape == Shape::square && seed % 3 == 1 ? 60 : 0};
        const Maze maze = generate(Maze{*Grid::make(shape, 9, 7, floors)}, recipe);
        const SolverResult plain = run_solver(Solver::breadth_first, maze);

        for (const SolverSpec& spec : solver_specs) {
            CAPTURE(name_of(shape, shape_names), seed, spec.name);
            const SolverResult result = run_solver(spec.id, maze);
            CHECK(watch_solver(spec.id, maze)->result.route == result.route);
            if (spec.id == Solver::wall_follower && loops > 0 && result.has_missed_route) continue;

            REQUIRE(result.route.size() >= solve(maze).size());
            CHECK(result.route.front() == maze.start);
            CHECK(maze.is_goal(result.route.back()));
            for (std::size_t i = 1; i < result.route.size(); ++i)
                REQUIRE(maze.exits(result.route[i - 1]).to(result.route[i]));

            using enum Solver;
            if (loops == 0 || std::ranges::count(std::array{breadth_first, a_star, bidirectional,
                                                            dead_end_filling},
                                                 spec.id) > 0)
                CHECK(result.route.size() == solve(maze).size());
            if (spec.id == a_star) CHECK(result.visited <= plain.visited);
        }
    }
}

TEST_CASE("a wall follower misses a goal on an island, which Tremaux finds") {
    const Maze maze = maze_from(R"(
        +-+-+-+
        |S    |
        + +-+ +
        | |G| |
        + + + +
        |     |
        +-+-+-+)");
    const SolverResult result = run_solver(Solver::wall_follower, maze);
    CHECK(result.route.empty());
    CHECK(result.has_missed_route);
    CHECK(result.visited == 8);
    CHECK_FALSE(run_solver(Solver::tremaux, maze).route.empty());
}

TEST_CASE("every solver stops where there is no route") {
    for (const char* const drawing :
         {"+-+-+-+\n|S  |G|\n+ + +-+\n|     |\n+-+-+-+", "+-+-+-+\n|S|  G|\n+-+-+-+"}) {
        for (const SolverSpec& spec : solver_specs) {
            const SolverResult result = run_solver(spec.id, maze_from(drawing));
            CHECK(result.route.empty());
            CHECK_FALSE(result.has_missed_route);
        }
    }
}

}  // namespace smartmaze::test
