#include <catch2/catch_test_macros.hpp>

#include "model/play/score.hpp"
#include "tests/model/play/run_fixture.hpp"

namespace smartmaze::test {
namespace {

using enum Direction;
using namespace std::chrono_literals;

/// The fork, whose shortest route of 5 moves makes its size 125.
struct Scored : RunFixture {
    Score finish(Millis at = {}, Scoring scoring = Scoring::timed) {
        apply(Walk{down, Stride::drift}, End::start, at);
        REQUIRE(run.finished());
        return score(run, 5, scoring);
    }

    void to_junction() { apply(Walk{right, Stride::dash}); }
};

}  // namespace

TEST_CASE_METHOD(Scored,
                 "the size line is 100 and 5 for each move, and a perfect run scores it thrice") {
    to_junction();
    const Score result = finish();
    CHECK(result.for_size == Points{125, 125});
    CHECK(result.total() == 375);
    CHECK(result.most() == 375);
}

TEST_CASE_METHOD(Scored, "the time line halves at twice the par, and is left out when untimed") {
    to_junction();
    CHECK(finish(25s).for_time == Points{31, 62});

    const Score untimed = score(run, 5, Scoring::untimed);
    CHECK(untimed.for_time == Points{0, 0});
    CHECK(untimed.total() == 375);
    CHECK(untimed.most() == 375);
}

TEST_CASE_METHOD(
    Scored, "the steps line falls with retraced steps, and the route line with every extra step") {
    to_junction();
    apply(Walk{right, Stride::drift});

    SECTION("walking back") {
        apply(Walk{up, Stride::drift});
        const Score result = finish();
        CHECK(result.for_steps == Points{45, 63});
        CHECK(result.for_route == Points{69, 125});
        CHECK(result.excess() == 4);
    }
    SECTION("teleporting back") {
        apply(Teleport{cell(maze, 3, 1)});
        const Score result = finish();
        CHECK(result.for_steps == Points{63, 63});
        CHECK(result.for_route == Points{89, 125});
    }
    SECTION("undoing") {
        apply(Undo{});
        const Score result = finish();
        CHECK(result.for_steps == Points{45, 63});
        CHECK(result.for_route == Points{89, 125});
    }
}

TEST_CASE_METHOD(Scored,
                 "the balls line gives a tenth of the size a ball, and the way to one is free") {
    set({.balls = {{cell(maze, 2, 1), 0}, {cell(maze, 4, 2), 2}}});
    to_junction();

    SECTION("leaving one") {
        const Score result = finish();
        CHECK(result.for_balls == Points{12, 24});
        CHECK(result.total() == 387);
    }
    SECTION("fetching both") {
        apply(Walk{right, Stride::drift});
        apply(Walk{up, Stride::drift});
        const Score result = finish();
        CHECK(result.total() == 399);
        CHECK(result.most() == 399);
    }
    SECTION("taking one again and again") {
        for (int i = 0; i < 3; ++i) {
            apply(Undo{});
            to_junction();
        }
        const Score result = finish();
        CHECK(result.for_balls == Points{12, 24});
        CHECK(result.total() < 387);
    }
}

TEST_CASE_METHOD(Scored, "a wall-pass under the shortest route earns no more than that route") {
    apply(Pass{down});
    CHECK(score(run, 5, Scoring::timed).excess() == -4);
    CHECK(score(run, 5, Scoring::timed).total() == 375);
}

}  // namespace smartmaze::test
