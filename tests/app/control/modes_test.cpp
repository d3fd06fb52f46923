#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"

namespace smartmaze::test {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using namespace std::chrono_literals;

TEST_CASE("the journey grows, and remembers its level") {
    Player player;
    CHECK_THAT(player.sets(Setting::mode, Mode::journey),
               ContainsSubstring("6 by 6. Journey, level 1."));
    player.walks_to_goal();
    CHECK_THAT(player.presses({"Enter"}), ContainsSubstring("8 by 8. Journey, level 2."));

    Player next_day{{}, player.folder.path()};
    CHECK_THAT(next_day.sets(Setting::mode, Mode::journey), ContainsSubstring("level 2"));
}

TEST_CASE("two players have the same daily maze, whatever their settings") {
    Player one;
    Player two;
    two.sets(Setting::algorithm, Algorithm::simple);
    one.sets(Setting::mode, Mode::daily);
    two.sets(Setting::mode, Mode::daily);
    CHECK(one.state.maze() == two.state.maze());
    CHECK(one.state.run().setup() == two.state.run().setup());

    two.today += 24h;
    two.sets(Setting::mode, Mode::daily);
    CHECK(one.state.maze() != two.state.maze());
}

TEST_CASE("the clock warns, runs out, and lets the player try again") {
    Player player{fork_maze};
    CHECK_THAT(player.sets(Setting::mode, Mode::clock),
               ContainsSubstring("You have 15 seconds from your first move."));
    player.waits(1h);
    player.presses({"Right"});
    CHECK(player.waits(5s) == "10 seconds left.");
    player.waits(5s);
    CHECK(player.window.reply.sounds.at(0).cue == Cue::tick);

    SECTION("running out") {
        CHECK(player.waits(5s) ==
              "Time is up. Enter tries again. The Play menu can make it easier.");
        CHECK(player.state.scores.records.empty());
        CHECK_THAT(player.presses({"Enter"}), StartsWith("Restarted. Against the clock."));
    }
    SECTION("lengthened in mid-run") {
        player.sets(Setting::time_limit_scale, TimeLimitScale::ten_times);
        CHECK_THAT(player.presses({"I"}), StartsWith("2 minutes 20 seconds left."));
    }
    SECTION("behind a dialog") {
        player.game.on_dialog_opening();
        player.waits(1h);
        CHECK_THAT(player.presses({"I"}), StartsWith("Paused. 5 seconds left."));
    }
}

TEST_CASE("the pursuer is heard from its side, and told of as it gains") {
    Player player{fork_maze};
    player.sets(Setting::mode, Mode::chase);
    player.presses({"Shift+Right"});
    CHECK(player.presses({"T"}) == "Not in a chase.");

    player.waits(player.window.wake.value());
    const Sound distant = player.window.reply.sounds.at(0);
    CHECK(caption_of(player.window.reply.sounds) == "Pursuer's step: left.");
    CHECK(distant.from == 270);

    CHECK_THAT(player.waits(600ms * 8), ContainsSubstring("Pursuer 3 behind."));
    CHECK(player.window.reply.sounds.back().cue == Cue::pursuer);
    CHECK(player.presses({"Right"}) == "Pursuer 4 behind. Open: down, left.");
    CHECK(player.waits(600ms * 4) ==
          "Caught! Enter tries again. The Play menu can make it easier.");
}

TEST_CASE("the review cursor does not see through fog") {
    Player player{fork_maze};
    player.sets(Setting::mode, Mode::fog);
    CHECK_THAT(player.presses({"R", "Right", "Right", "Right", "Down"}), StartsWith("Fog."));
    CHECK(player.presses({"C"}) == "Fog.");
}

TEST_CASE("balls are heard from afar, told once, and counted") {
    Player player{fork_maze};
    const Maze& maze = player.state.maze();
    player.state.documents.open.run =
        Run{maze, RunSetup{maze.goals.front(), {}, {{cell(maze, 4, 2), 2}}}};

    CHECK(player.presses({"N"}) == "Ball: 3 right, 1 down. Balls: 0 of 1.");
    CHECK(player.window.reply.sounds.at(0).cue == Cue::ball_nearby);
    player.presses({"Right"});
    CHECK(player.presses({"Right", "Ctrl+Right"}) == "2 steps. Ball 1 of 1! Dead end. Open: up.");
    CHECK(player.window.reply.sounds.at(1).cue == Cue::ball);

    player.presses({"Ctrl+Up", "Ctrl+Down"});
    CHECK(player.presses({"I"}) ==
          "Size: 125 of 125. The shortest route is 5 moves. Time: 62 of 62. You took 0 seconds. "
          "Steps: 63 of 63. 9 steps, 2 retraced. Route: 125 of 125. You walked 4 over the "
          "shortest route. "
          "4 steps for balls were free. Balls: 12 of 12. You found 1 of 1. Total: 387 of 387.");
}

TEST_CASE("a hint stays on the map while it is followed") {
    Player player{fork_maze};
    CHECK(player.presses({"H"}) == "Hint: 2 right, 1 down, 2 left.");
    player.presses({"Shift+Right"});
    CHECK(player.state.play.hint.size() == 4);
    player.presses({"Right"});
    CHECK(player.state.play.hint.empty());
}

TEST_CASE("Undo takes back moves before it takes back the maze") {
    Player player{fork_maze};
    player.presses({"Shift+Right", "X", "Right", "X"});
    CHECK(player.presses({"Backspace"}) == "Move undone. Goal. Open: right.");
    CHECK(player.state.documents.mover == Mover::goal);
    CHECK(player.presses({"Ctrl+Z"}) == "Move undone. Start. Open: right.");
    CHECK(player.presses({"Ctrl+Z"}) == "Nothing to undo.");
}

TEST_CASE("a mode is saved with its run") {
    Player player{fork_maze};
    player.sets(Setting::mode, Mode::clock);
    player.presses({"Right"});
    player.waits(4s);
    player.window.file = player.folder / "a.smaze";
    player.presses({"Ctrl+S"});

    Player other;
    other.sets(Setting::time_limit_scale, TimeLimitScale::twice);
    other.does(OpenFile{*player.window.file});
    CHECK_THAT(other.presses({"I"}), StartsWith("26 seconds left."));
}

}  // namespace smartmaze::test
