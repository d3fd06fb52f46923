#include <catch2/catch_test_macros.hpp>

#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/text/status_line.hpp"

namespace smartmaze::test {

TEST_CASE("a new maze or a restart can be undone, with the run as it was") {
    Player player{fork_maze};
    const Maze maze = player.state.maze();
    player.presses({"Shift+Right", "Ctrl+R", "Ctrl+N"});
    CHECK(player.presses({"Ctrl+Z"}) == "Undone: New maze, 50 by 50.");
    CHECK(player.presses({"Ctrl+Z"}) == "Undone: Restart.");
    CHECK(player.state.maze() == maze);
    CHECK(player.position() == Point{3, 1});
}

TEST_CASE("a typed seed gives its maze, at once or at the next New maze") {
    Player player;
    player.does(TypeSeed{" ４２ ", true});
    CHECK(player.state.maze() == generated(50, 50, {Algorithm::advanced, 42}));

    player.sets(Setting::algorithm, Algorithm::simple);
    player.sets(Setting::columns, 20);
    CHECK(player.state.maze() == generated(20, 50, {Algorithm::simple, 42}));

    player.does(TypeSeed{"7", false});
    player.does(Action::new_maze);
    CHECK(player.state.maze() == generated(20, 50, {Algorithm::simple, 7}));
}

TEST_CASE("bad input gets its cause, and the maze and the run stay as they were") {
    Player player{fork_maze};
    const Maze maze = player.state.maze();
    player.presses({"Right"});

    CHECK(player.sets(Setting::columns, 0) == "0 by 2 is too small. The smallest maze is 1 by 2.");
    CHECK(player.sets(Setting::rows, 25'000'001) ==
          "4 by 25000001 is past the limit of 100000000 cells.");
    CHECK(player.sets(Setting::cell_size, 0) == "0 is out of range. Use 4 to 200.");
    CHECK(player.does(Place{Mover::start, {5, 1}}) ==
          "Column 5, row 1 is outside the maze, which is 4 by 2.");
    CHECK(player.does(TypeSeed{"abc", true}).starts_with("“abc” is not a seed."));
    CHECK(player.does(TypeColour{Setting::wall_colour, "blurple"})
              .starts_with("“blurple” is not a colour."));

    CHECK(player.state.maze() == maze);
    CHECK(player.state.appearance() == Appearance{});
    CHECK(player.position() == Point{2, 1});
}

TEST_CASE("cancelling a long generation keeps the maze") {
    Player player;
    const Maze maze = player.state.maze();
    player.window.cancels = true;
    CHECK(player.sets(Setting::rows, 2'000'000) == "Cancelled.");
    CHECK(player.state.maze() == maze);
}

TEST_CASE("a New maze that is cancelled leaves the game in draw") {
    Player player;
    player.sets(Setting::rows, 200'000);
    player.sets(Setting::algorithm, Algorithm::simple);
    player.presses({"F3"});
    player.window.cancels = true;
    CHECK(player.presses({"Ctrl+N"}).starts_with("Cancelled."));
    CHECK(player.state.drawing());
}

TEST_CASE("a route is drawn by ear, with its status live, and undone as one stroke") {
    Player player{fork_maze};
    CHECK(player.presses({"Ctrl+B"}) == "Solid sheet, 4 by 2. Enter lowers the pen.");
    CHECK(player.presses({"Enter"}) == "Pen down: Carve.");
    CHECK(player.presses({"Right"}) == "2, 1. Open: left.");
    CHECK(player.presses({"Down", "Left"}) ==
          "Goal. 1, 2. Open: right. Solvable in 3 moves. 4 cells cut off.");
    CHECK(shown_status(player.state).starts_with("Drawing"));

    CHECK(player.presses({"Ctrl+Z"}) ==
          "Undone: Carving from 1, 1. Not solvable. 7 cells cut off.");
    player.presses({"Ctrl+Y", "F5"});
    CHECK(player.presses({"I"}) == "Solvable in 3 moves. Pen up: Carve.");

    player.window.history_position = 0;
    player.does(Action::history);
    CHECK(player.state.maze() == maze_from(fork_maze));
}

TEST_CASE("walls that part the start from the goal are shown, and nothing is filled in") {
    Player player{fork_maze};
    player.does(Action::open_sheet);
    for (int x = 1; x <= 4; ++x) player.presses({"Shift+Down", "Right"});
    const Maze maze = player.state.maze();

    CHECK(
        player.presses({"F5"}) ==
        "Your walls block every way to the goal. The pen is at one of them, facing down. Column 1, "
        "row 1.");
    CHECK(player.state.editor.blocking_walls == maze.drawn);
    CHECK(player.state.maze() == maze);
}

TEST_CASE("the pen places the ends and cuts cells out, and resizing in draw keeps it all") {
    Player player{fork_maze};
    player.presses(
        {"F3", "Right", "1", "Right", "3", "Right", "O", "O", "O", "Enter", "Down", "Enter"});
    player.sets(Setting::columns, 6);

    const Maze& maze = player.state.maze();
    CHECK(maze.start == cell(maze, 2, 1));
    CHECK(maze.goals == std::vector{cell(maze, 1, 2), cell(maze, 3, 1)});
    CHECK(maze.cut.size() == 2);
    CHECK(maze.cut.contains(cell(maze, 4, 2)));
}

TEST_CASE("the status of a large maze comes later, and the pen does not wait for it") {
    Player player;
    player.sets(Setting::columns, 2000);
    player.presses({"F3"});
    for (const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
         player.window.wake;) {
        REQUIRE(std::chrono::steady_clock::now() < deadline);
        player.waits(*player.window.wake);
    }
    CHECK(player.presses({"I"}).starts_with("Solvable in"));
}

}  // namespace smartmaze::test
