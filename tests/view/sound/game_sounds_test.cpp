#include <catch2/catch_test_macros.hpp>
#include <utility>

#include "model/solve/route.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/sound/game_sounds.hpp"

namespace smartmaze::test {
namespace {

std::string heard_after(Player& player, const Key& key) {
    player.presses({key});
    return caption_of(player.window.reply.sounds);
}

/// The goal is just behind a wall from the start, and five steps away by the corridor.
constexpr std::string_view hairpin = R"(
    +---+---+---+---+---+---+---+---+
    | S         |   |   |   |   |   |
    +---+---+   +---+---+---+---+---+
    | G         |   |   |   |   |   |
    +---+---+---+---+---+---+---+---+
    |   |   |   |   |   |   |   |   |
    +---+---+---+---+---+---+---+---+)";

}  // namespace

TEST_CASE("each move sounds the step, the kind of cell and its ways, with a caption") {
    Player player{fork_maze};
    player.state.documents.open.run = Run{player.state.maze()};  // with no balls
    CHECK(heard_after(player, "Up") == "Bump. Open: right.");
    CHECK(heard_after(player, "Right") == "New, on gravel. Open: right, left.");
    CHECK(heard_after(player, "Right") == "New, on gravel. Junction. Open: right, down, left.");
    for (const Sound& sound : player.window.reply.sounds) CHECK(sound.delay <= Millis{170});
    CHECK(player.window.reply.sounds.back().strength == strength_of_tried_way);

    CHECK(heard_after(player, "B") == "Beacon: 2 left, 1 down.");
    CHECK(player.window.reply.sounds.at(0).from == 243);
    CHECK(heard_after(player, "E") == "Wall: up. Open: right, down, left.");
    CHECK(heard_after(player, "Ctrl+Right") ==
          "New, on gravel. Dead end. Open: up. Path: right, down.");
    CHECK(heard_after(player, "Up") == "Visited. Open: left, down.");
    CHECK(heard_after(player, "J") == "Whoosh. Junction. Open: down, right, left.");
    CHECK(heard_after(player, "Ctrl+Down") == "Finished. Star: 1, 2.");
}

TEST_CASE("the goal is heard from the opening that leads to it, and grows louder") {
    Player player{hairpin};
    player.state.documents.open.run = Run{player.state.maze()};
    CHECK(continuous_sounds(player.state).empty());

    double before = 0;
    for (const auto& [key, from] :
         {std::pair{"Right", 90}, {"Right", 180}, {"Down", 270}, {"Left", 270}}) {
        player.presses({key});
        const Sounds sounds = continuous_sounds(player.state);
        REQUIRE(sounds.size() == 1);
        CHECK(sounds[0].cue == Cue::goal_nearby);
        CHECK(sounds[0].from == from);
        CHECK(sounds[0].strength > std::exchange(before, sounds[0].strength));
    }

    player.presses({"P"});
    CHECK(continuous_sounds(player.state).empty());
    player.sets(Setting::continuous_sounds, false);
    CHECK(heard_after(player, "Right").ends_with("Goal near: left."));
    CHECK(continuous_sounds(player.state).empty());
}

TEST_CASE("the goal's bell gives away no more than the last two choices") {
    for (Seed seed = 0; seed < 50; ++seed) {
        const Maze maze =
            generated(10, 10, {seed % 2 == 0 ? Algorithm::advanced : Algorithm::prim, seed});
        const Run run{maze};
        const auto within_earshot = [&](Cell cell) {
            return !heard_from(maze, run, End::start, cell).empty();
        };
        const Route route = solve(maze);
        const auto first = std::ranges::find_if(route, within_earshot);
        REQUIRE(first != route.end());
        CHECK(route.end() - first <= 9);
        CHECK(std::count_if(first, route.end() - 1,
                            [&](Cell cell) { return maze.is_junction(cell); }) <= 2);
    }
}

TEST_CASE("a corridor has a length and a room has loops") {
    const Maze maze = maze_from(R"(
        +---+---+---+---+---+---+---+---+
        | S                             |
        +---+---+---+---+---+   +   +   +
        |   |   |   |   |   |         G |
        +---+---+---+---+---+---+---+---+)");
    CHECK(space_around(maze, cell(maze, 1, 1)) == Space{.corridor = 7, .room = 0});
    CHECK(space_around(maze, cell(maze, 7, 2)) == Space{.corridor = 1, .room = 2});
}

TEST_CASE("the pursuer is heard from behind, and waits for a player who listens") {
    Player player;
    player.sets(Setting::mode, Mode::chase);
    CHECK(player.state.run().setup().pursuer_speed == PursuerSpeed::brisk);
    player.does(SetScreenReader{true});
    CHECK(player.state.run().setup().pursuer_speed == PursuerSpeed::with_player);
    player.does(SetScreenReader{false});
    player.does(Action::voice);
    CHECK(player.state.run().setup().pursuer_speed == PursuerSpeed::with_player);

    player.walks_to(solve(player.state.maze()).at(1));
    const Direction back =
        player.state.maze().exits(player.state.focus()).to(player.state.maze().start)->direction;
    CHECK(continuous_sounds(player.state).back().cue == Cue::pursuer_nearby);
    CHECK(continuous_sounds(player.state).back().from == bearing_at_top(back));
    player.idles(player.state.run().setup().limit().value() - std::chrono::seconds{1});
    CHECK_FALSE(player.state.run().over());

    player.sets(Setting::pursuer_speed, PursuerChoice::brisk);
    player.does(Action::restart);
    CHECK(player.state.run().setup().pursuer_speed == PursuerSpeed::brisk);
}

TEST_CASE("the shown solution is told and sung at each step") {
    Player player{fork_maze};
    player.state.documents.open.run = Run{player.state.maze()};
    CHECK(player.presses({"F4"}) == "Solution: 5 moves. Go right.");
    CHECK(player.presses({"Shift+Right"}).ends_with("Go down."));
    CHECK(caption_of(player.window.reply.sounds).ends_with("Solution: down."));
    CHECK(player.presses({"Right"}).ends_with("Off the solution."));
}

TEST_CASE("pointing the stick tells what lies that way, once") {
    Player player{fork_maze};
    player.state.documents.open.run = Run{player.state.maze()};
    CHECK(player.does(PointStick{10}) == "Wall.");
    CHECK(player.does(PointStick{80}) == "2 right. Junction.");
    CHECK(caption_of(player.window.reply.sounds) == "Open: right. Junction.");
    CHECK(player.does(PointStick{100}).empty());

    player.presses({"Shift+Right"});
    CHECK(player.does(PointStick{180}) == "1 down. Then left.");
    player.does(PointStick{});
    player.presses({"Down"});
    CHECK(player.does(PointStick{270}) == "2 left. Goal.");
}

}  // namespace smartmaze::test
