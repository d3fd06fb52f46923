#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "model/formats/json/smaze.hpp"
#include "model/play/ghost.hpp"
#include "model/play/mode_presets.hpp"
#include "tests/model/play/run_fixture.hpp"

namespace smartmaze::test {
namespace {

using enum Direction;
using namespace std::chrono_literals;

/// A long way to a dead end, and the goal under its second cell.
constexpr std::string_view long_corridor = R"(
    +---+---+---+---+---+---+---+---+---+---+---+---+
    | S                                             |
    +---+   +---+---+---+---+---+---+---+---+---+---+
    |   | G |                                       |
    +---+---+---+---+---+---+---+---+---+---+---+---+)";

struct Corridor : RunFixture {
    Corridor() : RunFixture{long_corridor} {}
};

Move random_move(const Maze& maze, const Run& run, End walker, Random& random) {
    const Links links = maze.grid.links(run.walker(walker).cell());
    const Direction direction = links[random.below(links.size())].direction;
    const auto& visited = run.walker(walker).visited();
    switch (random.below(12)) {
    case 0: return Pass{direction};
    case 1: return Teleport{visited[random.below(visited.size())]};
    case 2: return Undo{};
    default: return Walk{direction, static_cast<Stride>(random.below(3))};
    }
}

}  // namespace

TEST_CASE_METHOD(RunFixture, "a ball gives back a wall-pass, up to three") {
    set({.balls = {{cell(maze, 2, 1)}, {cell(maze, 3, 2)}}});
    CHECK(apply(Walk{right}).balls == 1);
    CHECK(run.charges() == 3);

    apply(Pass{down});
    CHECK(run.charges() == 2);
    apply(Walk{right});
    CHECK(run.charges() == 3);
}

TEST_CASE_METHOD(
    RunFixture,
    "undoing gives back the place, the trail, the ball and the charge, but not the steps") {
    set({.balls = {{cell(maze, 2, 1)}}});
    CHECK(apply(Undo{}).kind == Outcome::Kind::nothing_to_undo);
    apply(Walk{right});
    apply(Pass{down});

    apply(Undo{});
    CHECK(run.charges() == 3);
    CHECK(apply(Teleport{cell(maze, 2, 2)}).kind == Outcome::Kind::not_visited);
    CHECK(run.walker(End::start).way_back() == maze.start);

    apply(Undo{});
    CHECK(position() == Point{1, 1});
    CHECK_FALSE(run.walker(End::start).has_walked(Square::right_of(0)));
    CHECK(run.balls_collected() == 0);
    CHECK(run.steps() == 2);
}

TEST_CASE("balls lie on and off the route, where the seed puts them") {
    const Seed seed = GENERATE(1U, 2U, 3U, 4U);
    const Maze maze = generated(30, 30, {Algorithm::advanced, seed});
    const Route route = solve(maze);
    const auto balls = make_run_setup(maze, route, {}, seed).balls;
    CHECK(balls == make_run_setup(maze, route, {}, seed).balls);
    CHECK(balls != make_run_setup(maze, route, {}, seed + 1).balls);

    REQUIRE(balls.size() == 10);
    for (const Ball ball : balls)
        CHECK(moves_in(shortest_route(maze, ball.cell, route)) == ball.detour);
    CHECK(std::ranges::count(balls, 0U, &Ball::detour) == 5);
}

TEST_CASE_METHOD(RunFixture,
                 "against the clock, the run ends at the limit unless that is lengthened or off") {
    set(make_run_setup(maze, solve(maze), {Mode::clock}, 0));
    REQUIRE(run.setup().limit() == 15s);
    apply(Walk{right});

    SECTION("as it is") {
        CHECK(apply(Walk{right}, End::start, 20s).kind == Outcome::Kind::already_over);
        CHECK(run.ending() == Ending::out_of_time);
        CHECK(run.elapsed() == 15s);
    }
    SECTION("lengthened") {
        run.set_time_limit_scale(TimeLimitScale::twice);
        run.advance(29s);
        run.set_time_limit_scale(TimeLimitScale::normal);
        CHECK(run.next_event() == 30s);
    }
    SECTION("off") {
        run.set_time_limit_scale(TimeLimitScale::no_limit);
        run.advance(100h);
        CHECK_FALSE(run.over());
    }
}

TEST_CASE_METHOD(Corridor, "the pursuer waits, then follows the trail by the clock") {
    set({.options = {Mode::chase}});
    apply(Walk{right});
    apply(Walk{right});
    CHECK(run.pursuer()->lead() == 12);
    CHECK(apply(Teleport{maze.start}).kind == Outcome::Kind::not_in_a_chase);
    CHECK(apply(Undo{}).kind == Outcome::Kind::not_in_a_chase);
    CHECK(apply(Walk{up}, End::goal).kind == Outcome::Kind::not_in_a_chase);

    run.advance(600ms * 11);
    CHECK(run.pursuer()->cell() == cell(maze, 2, 1));
    SECTION("standing still") {
        run.advance(1h);
        CHECK(run.elapsed() == 600ms * 12);
    }
    SECTION("walking into it") {
        apply(Walk{left}, End::start, run.elapsed());
    }
    CHECK(run.ending() == Ending::caught);
}

TEST_CASE_METHOD(Corridor,
                 "the pursuer can move only when the player does, and a wall-pass delays it") {
    set({.options = {Mode::chase}, .pursuer_speed = PursuerSpeed::with_player});
    apply(Walk{right});
    apply(Walk{right, Stride::dash});
    run.advance(1h);
    CHECK(run.pursuer()->lead() == 11 + 10 - 5);

    apply(Pass{down}, End::start, 1h);
    CHECK(run.pursuer()->lead() == 12 + 10 + 8 - 6);
}

TEST_CASE_METHOD(Corridor,
                 "in fog a walker sees eight cells along a corridor, and not through walls") {
    set({.options = {Mode::fog}});
    CHECK_FALSE(run.is_fogged(cell(maze, 9, 1)));
    CHECK(run.is_fogged(cell(maze, 10, 1)));
    CHECK(run.is_fogged(cell(maze, 1, 2)));

    apply(Walk{right});
    apply(Undo{});
    CHECK_FALSE(run.is_fogged(cell(maze, 10, 1)));

    apply(Walk{right});
    apply(Walk{down});
    CHECK_FALSE(run.is_fogged(cell(maze, 12, 2)));
}

TEST_CASE_METHOD(RunFixture, "a ghost goes by the clock or, without it, keeps step") {
    apply(Walk{right, Stride::dash});
    apply(Walk{down, Stride::drift}, End::start, 9s);
    set({.options = {.ghost = ghost_of(maze, run)}});
    CHECK(ghost_now(run, Scoring::timed)->cell == maze.start);

    apply(Walk{right});
    CHECK(ghost_now(run, Scoring::timed)->cell == cell(maze, 3, 1));
    CHECK(ghost_now(run, Scoring::untimed)->cell == maze.start);
    CHECK(ghost_moves_at(run) == 9s);

    apply(Walk{right});
    apply(Walk{down, Stride::drift}, End::start, 8s);
    CHECK(has_beaten_ghost(run, Scoring::timed));
    CHECK_FALSE(has_beaten_ghost(run, Scoring::untimed));
}

TEST_CASE("the daily maze goes by the date alone") {
    const LocalTime morning{std::chrono::local_days{std::chrono::year{2027} / 1 / 9}};
    CHECK(daily_preset(morning).recipe.seed == 20270109);
    CHECK(daily_preset(morning + 23h).recipe == daily_preset(morning).recipe);
    CHECK(daily_preset(morning + 24h).recipe != daily_preset(morning).recipe);
}

TEST_CASE("replaying any random run's journal gives the same state and score") {
    std::array<int, 4> endings{};
    for (Seed seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Random random{seed};
        Document document{
            generated(9, 8, {seed % 2 == 0 ? Algorithm::simple : Algorithm::advanced, seed})};
        const Maze& maze = document.maze;
        Run& run = document.run;

        RunSetup setup =
            make_run_setup(maze, solve(maze), {static_cast<Mode>(random.below(6))}, seed);
        setup.pursuer_speed = static_cast<PursuerSpeed>(random.below(3));
        run = Run{maze, setup};
        run.add_aids({.hint = true});
        Millis now{};
        for (std::size_t moves = random.below(300); moves > 0; --moves) {
            const End walker = random.one_in(5) ? End::goal : End::start;
            run.apply(maze, {random_move(maze, run, walker, random), walker, now});
            if (random.one_in(40))
                run.set_time_limit_scale(static_cast<TimeLimitScale>(random.below(5)));
            if (run.begun()) run.advance(now += Millis{random.below(700)});
        }
        ++endings.at(static_cast<std::size_t>(run.ending()));

        const auto opened = read_smaze(write_smaze(document, Progress::none()), Progress::none());
        REQUIRE(opened);
        const Run& again = opened->run;
        CHECK(again.journal() == run.journal());
        CHECK(again.ending() == run.ending());
        CHECK(again.charges() == run.charges());
        CHECK(again.next_event() == run.next_event());
        CHECK(score(again, 9, Scoring::timed) == score(run, 9, Scoring::timed));
        for (const End end : {End::start, End::goal}) {
            CHECK(again.walker(end).cell() == run.walker(end).cell());
            CHECK(again.walker(end).visited() == run.walker(end).visited());
        }
        if (run.pursuer()) CHECK(again.pursuer()->cell() == run.pursuer()->cell());
    }
    CHECK(std::ranges::min(endings) > 0);
}

}  // namespace smartmaze::test
