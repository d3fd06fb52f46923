#include <catch2/catch_test_macros.hpp>

#include <catch2/catch_approx.hpp>
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"

namespace smartmaze::test {

using namespace std::chrono_literals;

TEST_CASE("the timer starts at the first move, stands still while paused, and stops at the goal") {
    Player player{fork_maze};
    player.idles(1min);
    CHECK_FALSE(player.window.wake);

    player.presses({"Shift+Right"});
    player.waits(3s);
    CHECK(player.presses({"P"}) == "Paused.");
    player.idles(1h);
    CHECK_FALSE(player.window.wake);
    player.presses({"Right", "Left"});
    player.waits(4s);

    CHECK(player.presses({"Ctrl+Down"}) ==
          "You reached the goal! Time: 7 seconds. 7 steps, 2 over the shortest route. "
          "Score: 329 of 375. 3 stars! Achievement: Way out.");
    player.waits(1min);
    CHECK(player.state.run().elapsed() == 7s);
    CHECK(player.state.messages.banner.kind == BannerText::Kind::result);
}

TEST_CASE("with the timer hidden, time is not spoken") {
    Player player{fork_maze};
    player.sets(Setting::show_timer, false);
    player.sets(Setting::scoring, Scoring::untimed);
    player.presses({"Shift+Right"});
    player.waits(1h);
    CHECK(player.presses({"Ctrl+Down"}) ==
          "You reached the goal! 5 steps, the shortest route. Score: 375 of 375. "
          "3 stars! Achievement: Way out.");
}

TEST_CASE("the maze can be walked from the goal") {
    Player player{fork_maze};
    player.does(SetMover{Mover::goal});
    CHECK(player.presses({"G"}) == "Start: 1 up.");
    CHECK(player.presses({"Ctrl+Right", "Shift+Left"}).starts_with("You reached the start!"));
}

TEST_CASE("a click walks along a corridor or teleports to the trail, and nowhere else") {
    Player player{fork_maze};
    const auto click = [&](int x, int y) {
        return player.does(Click{cell(player.state.maze(), x, y), {}});
    };

    click(2, 2);
    CHECK(player.position() == Point{1, 1});
    CHECK(click(4, 1) == "3 right. Open: down, left.");
    click(2, 1);
    CHECK(player.position() == Point{2, 1});
    CHECK(player.state.run().steps() == 3);
}

TEST_CASE("bookmarks and untried exits are offered to teleport to") {
    Player player{fork_maze};
    player.window.typed = "Tom & Jerry";
    player.presses({"Right", "K", "Right", "Ctrl+Right"});
    CHECK(player.presses({"J"}) ==
          "Column 3, row 1. Junction. Open: down, right, left. Untried: down.");

    player.presses({"Ctrl+Right", "T"});
    REQUIRE(player.window.places.size() == 3);
    CHECK(player.window.places[0].name == "Bookmark: Tom & Jerry. Column 2, row 1.");
    CHECK(player.window.places[1].name == "Untried: down. Column 3, row 1.");
    CHECK(player.position() == Point{2, 1});
}

TEST_CASE("the review cursor goes through walls and moves nobody") {
    Player player{fork_maze};
    CHECK(player.presses({"R", "Down"}) == "Over a wall. Goal. Open: right. Column 1, row 2.");
    CHECK(player.presses({"Enter"}) == "You can only teleport to where you have been.");
    player.presses({"Esc"});
    CHECK(player.position() == Point{1, 1});
    CHECK_FALSE(player.state.run().begun());
}

TEST_CASE("a dash and a wall-pass need no chord") {
    Player player{fork_maze};
    CHECK(player.presses({"M"}) == "Stride: Dash.");
    player.presses({"Right"});
    CHECK(player.position() == Point{3, 1});
    CHECK(player.presses({"Down", "V", "Right"}).starts_with("Through the wall. Passes left: 2."));
}

TEST_CASE("in the relative scheme Left and Right choose, Up takes and Down goes back") {
    Player player{fork_maze};
    player.sets(Setting::steering, Steering::relative);
    CHECK(player.presses({"Up", "Up"}) ==
          "Junction. Open: right, down, left. Way back: left. Next: right.");
    CHECK(player.presses({"Right"}) == "down.");
    CHECK(player.presses({"Right"}) == "left (visited).");
    player.presses({"Left", "Up"});
    CHECK(player.position() == Point{3, 2});
    player.presses({"Down", "Down", "Down"});
    CHECK(player.presses({"Down"}) == "This is where you set out.");
}

TEST_CASE("a key pressed again too soon is ignored, if the player asks for that") {
    Player player{fork_maze};
    player.sets(Setting::repeat_guard_tenths, 5);
    player.presses({"Right", "Right"});
    CHECK(player.position() == Point{2, 1});
    player.waits(500ms);
    player.presses({"Right"});
    CHECK(player.position() == Point{3, 1});
}

TEST_CASE("a name in letters is coarse enough for a pencil, and outlasts a change of size") {
    Player player;
    player.window.rendered_text = {4, 2, {0, 0, 0, 0, 0, 0, 0, 255}};
    player.does(Action::small_maze);
    player.window.typed = "Emma";
    player.does(Action::outline_from_text);
    CHECK(player.state.maze().grid.height() == 16);

    const Maze name = player.state.maze();
    player.does(Action::large_maze);
    CHECK(player.state.maze().grid.height() > 16);
    player.sets(Setting::columns, 8);
    CHECK(player.state.maze().cut.size() * 8 ==
          Catch::Approx(player.state.maze().grid.cell_count()).epsilon(0.1));
    player.does(Action::small_maze);
    CHECK(player.state.maze().cut == name.cut);

    player.window.typed = "小明";
    player.does(Action::outline_from_text);
    CHECK(player.state.maze().grid.height() == 36);
}

TEST_CASE("a typed seed waits through a resizing of the drawing") {
    Player player;
    player.presses({"Ctrl+B"});
    player.state.typed_seed = 7;
    player.does(Action::small_maze);
    player.sets(Setting::rows, 8);
    player.does(Action::fill_in);
    CHECK(player.state.document().recipe.value().seed == 7);
}

TEST_CASE("the tutorial gives no directions to a player who has gone on ahead") {
    Player player;
    player.presses({"F2", "Right", "Up", "Shift+Right", "Down", "Down", "Left", "E"});
    CHECK(player.presses({"Space"}).ends_with("Press U to be told which it is."));
}

TEST_CASE("the offer of the tutorial outlasts a new maze, but not a walk or the pen") {
    const FirstLaunch with_a_file{SMARTMAZE_SOURCE_DIR "/tests/kept/rules-1.smaze"};
    Player walker{with_a_file};
    walker.does(Action::small_maze);
    CHECK(walker.state.messages.banner.kind == BannerText::Kind::offer);
    walker.walks_to_goal();
    walker.does(Action::new_maze);
    CHECK(walker.state.messages.banner.kind == BannerText::Kind::none);

    Player drawer{with_a_file};
    drawer.does(Action::draw);
    drawer.does(Action::draw);
    CHECK(drawer.state.messages.banner.kind == BannerText::Kind::none);
}

TEST_CASE("the tutorial is offered once, and can be done by doing what it says") {
    Player player{FirstLaunch{SMARTMAZE_SOURCE_DIR "/tests/kept/rules-1.smaze"}};
    CHECK(player.state.messages.banner.kind == BannerText::Kind::offer);
    CHECK(Player{FirstLaunch{.data_folder = player.folder.path()}}.state.messages.banner.kind ==
          BannerText::Kind::none);

    std::string said = player.presses({"F2"});
    for (const Key key :
         {"Right", "Up", "Left", "Shift+Right", "E", "Space", "Ctrl+Right", "J", "U", "B"}) {
        REQUIRE(said.ends_with(player.state.messages.banner.text));
        REQUIRE(player.state.messages.banner.text.find(key) != std::string::npos);
        said = player.presses({key});
    }
    CHECK(player.presses({"Ctrl+Down", "Ctrl+Up"})
              .ends_with("That is the tutorial. The next maze is a small one."));
    CHECK(player.presses({"Enter"}).starts_with("New maze, 10 by 10."));
}

}  // namespace smartmaze::test
