#include "model/play/run.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tests/model/play/run_fixture.hpp"

namespace smartmaze::test {

using enum Direction;

TEST_CASE_METHOD(RunFixture, "a wall stops a step, and costs none") {
    CHECK(apply(Walk{down}).kind == Outcome::Kind::bumped);
    CHECK(run.steps() == 0);
    CHECK_FALSE(run.begun());
}

TEST_CASE_METHOD(RunFixture, "a dash stops at the first junction, and then at a wall") {
    CHECK(apply(Walk{right, Stride::dash}).steps() == 2);
    CHECK(position() == Point{3, 1});
    apply(Walk{right, Stride::dash});
    CHECK(position() == Point{4, 1});
}

TEST_CASE_METHOD(RunFixture, "a drift follows the corridor round its corner") {
    apply(Walk{right, Stride::drift});
    CHECK(apply(Walk{right, Stride::drift}).turned);
    CHECK(position() == Point{4, 2});
}

TEST_CASE("a drift round a loop with no junction comes to an end") {
    const Maze maze = maze_from(R"(
        +---+---+---+
        | S     | G |
        +   +   +   +
        |       |   |
        +---+---+---+)");
    CHECK(Run{maze}.apply(maze, {Walk{right, Stride::drift}}).steps() == 4);
}

TEST_CASE_METHOD(RunFixture, "a walker teleports only to where it has been itself") {
    apply(Walk{right, Stride::dash});
    CHECK(apply(Teleport{cell(maze, 1, 2)}).kind == Outcome::Kind::not_visited);
    CHECK(apply(Teleport{cell(maze, 2, 1)}).kind == Outcome::Kind::teleported);
    CHECK(run.steps() == 2);
}

TEST_CASE_METHOD(RunFixture, "a wall-pass takes a charge, and never crosses the border") {
    CHECK(apply(Pass{up}).kind == Outcome::Kind::bumped);
    apply(Pass{right});
    CHECK(run.charges() == 3);
    for (const Direction way : {down, up, down})
        CHECK(apply(Pass{way}).kind == Outcome::Kind::passed);
    CHECK(apply(Pass{up}).kind == Outcome::Kind::no_charge);
}

TEST_CASE_METHOD(RunFixture, "the run ends where the two walkers meet, even in mid-dash") {
    apply(Walk{right});
    apply(Walk{right, Stride::drift}, End::goal);
    apply(Walk{left, Stride::dash}, End::goal);

    CHECK(run.finished());
    CHECK(run.steps() == 5);
    CHECK(apply(Walk{left}).kind == Outcome::Kind::already_over);
}

TEST_CASE("the second walker stands on the goal that is nearest by the route") {
    const Maze maze = maze_from(R"(
        +---+---+---+
        | G | S     |
        +   +---+   +
        |     G     |
        +---+---+---+)");
    CHECK(Run{maze}.walker(End::goal).cell() == cell(maze, 2, 2));
}

}  // namespace smartmaze::test
