#include <catch2/catch_test_macros.hpp>

#include <set>
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/text/labels.hpp"
#include "view/text/narrator.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;

/// Someone with one switch, who listens and presses when they hear what they want.
struct SwitchPlayer : Player {
    explicit SwitchPlayer(std::string_view drawing = {}) : Player{drawing} {
        sets(Setting::steering, Steering::one_switch);
    }

    void press() { heard = presses({"Space"}); }

    void pick(const std::string& wanted) {
        const auto is_offered = [&] {
            return heard.ends_with(wanted + ".") || heard.ends_with(wanted + " (visited).");
        };
        for (int patience = 100; !is_offered(); --patience) {
            REQUIRE(patience > 0);
            heard = waits(window.wake.value());
        }
        press();
    }

    std::string heard;
};

}  // namespace

TEST_CASE("a maze is finished, and the next begun, with a single switch") {
    SwitchPlayer player;
    player.sets(Setting::columns, 6);
    player.sets(Setting::rows, 6);
    player.does(TypeSeed{"11", true});
    player.press();
    player.pick("More");
    player.pick("Next stride");
    player.pick("More");
    player.pick("Next stride");
    REQUIRE(player.state.settings().get<Stride>(Setting::stride) == Stride::drift);

    for (int moves = 0; player.heard.find("You reached the goal!") == std::string::npos; ++moves) {
        REQUIRE(moves < 36);
        player.pick("More");
        player.pick("Hint");
        const std::string hint = player.heard.substr(0, player.heard.find_first_of(",."));
        player.pick(hint.substr(hint.rfind(' ') + 1));
    }
    player.pick("New maze");
    CHECK_FALSE(player.state.run().begun());
}

TEST_CASE("one switch finishes a level with each piece") {
    std::set<PieceKind> met;
    for (const int level : {11, 21, 23, 31, 41, 51, 63}) {
        CAPTURE(level);
        SwitchPlayer player;
        player.opens_level(level);
        player.press();
        const Maze maze = player.state.maze();
        for (const auto& [cell, piece] : maze.pieces) met.insert(piece.kind);

        for (const Turn& turn : PuzzleSolver{maze}.solution(maze)) {
            if (turn.walker != player.state.end()) player.pick(label_of(Action::swap_walker).name);
            player.pick(narrator_for(player.state)
                            .describe_exit(player.state.focus(), turn.links.front().direction));
        }
        CHECK(player.state.run().finished());
    }
    CHECK(met.size() == piece_names.size());
}

TEST_CASE("one switch goes on to the next level, and round the world map") {
    SwitchPlayer player;
    player.sets(Setting::mode, Mode::adventure);
    player.walks_to_goal();
    player.press();
    player.pick("Next");

    CHECK(player.state.level() == 2);

    for (const char* const name :
         {"More", "World map", "Together: 0 of 30 stars", "Together 1, new"})
        player.pick(name);
    CHECK(player.state.level() == 61);
}

TEST_CASE("one switch reaches the modes, their limits, the music, and past runs") {
    SwitchPlayer player{fork_maze};
    const auto picks = [&](std::initializer_list<const char*> names) {
        for (const char* const name : names) player.pick(name);
        return player.heard;
    };
    player.press();

    CHECK(picks({"More", "Modes", "Time limit"}).starts_with("Time limit: Twice as long."));
    CHECK(picks({"More", "Modes", "Chase"}).find("You have 1 minute 15 seconds") !=
          std::string::npos);
    CHECK(player.state.run().setup().pursuer_speed == PursuerSpeed::with_player);
    CHECK(picks({"More", "Music", "Music"}).starts_with("Music: Off."));
    CHECK(picks({"More", "Modes", "Fog"}).starts_with("Restarted. Fog."));
    CHECK(picks({"right", "More", "Undo"}).starts_with("Move undone."));
    picks({"right", "right", "down", "left", "left"});
    REQUIRE(player.state.scores.score);

    const std::string run = "Fog, score " + std::to_string(player.state.scores.score->total());
    picks({"More", "Records", run.c_str(), "Replay", "Pause", "Step forward"});
    CHECK(player.state.replay->moves_shown == 1);
    CHECK(picks({"End replay", "More", "Records", run.c_str(), "Race the ghost"})
              .starts_with("Race the ghost"));
}

TEST_CASE("one switch scans at the player's speed, and rests when nobody presses") {
    SwitchPlayer player{fork_maze};
    player.sets(Setting::scan_tenths, 20);
    player.idles(1min);
    CHECK_FALSE(player.window.wake);

    CHECK(player.presses({"Space"}) == "right.");
    CHECK(player.waits(1999ms).empty());
    CHECK(player.waits(1ms) == "More.");
    for (int i = 0; i < 4; ++i) player.waits(2s);
    CHECK(player.waits(2s) == "Press your switch to go on.");
    CHECK_FALSE(player.window.wake);
}

TEST_CASE("a switch picks what was on offer, even if time ran out as it was pressed") {
    Player player{fork_maze};
    player.sets(Setting::steering, Steering::two_switches);
    player.sets(Setting::mode, Mode::clock);
    player.presses({"Enter", "Enter"});
    REQUIRE(player.presses({"Space"}) == "down.");

    const Maze maze = player.state.maze();
    player.now += 1h;
    player.presses({"Enter"});
    CHECK(player.state.maze() == maze);
    CHECK(player.state.run().over());
}

TEST_CASE("a switch does nothing once the arrows steer again") {
    Player player{fork_maze};
    player.sets(Setting::steering, Steering::two_switches);
    player.presses({"Space", "Enter"});
    for (int i = 0; i < 12; ++i) player.presses({"Space"});
    player.sets(Setting::steering, Steering::arrows);
    player.does(Action::draw);

    CHECK(player.does(Action::second_switch).empty());
}

TEST_CASE("with two switches one moves on and the other picks") {
    Player player{fork_maze};
    player.sets(Setting::steering, Steering::two_switches);
    CHECK(player.presses({"Enter", "Enter", "Space"}) == "down.");
    player.presses({"Enter", "Enter", "Enter"});
    CHECK(player.state.run().finished());
}

}  // namespace smartmaze::test
