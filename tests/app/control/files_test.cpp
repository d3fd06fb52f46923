#include <catch2/catch_test_macros.hpp>

#include "app/control/input/key_actions.hpp"
#include "app/storage/files.hpp"
#include "model/formats/json/smaze.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"

namespace smartmaze::test {

using namespace std::chrono_literals;

TEST_CASE("a run in progress goes on after saving and opening, in the saved look") {
    Player first{fork_maze};
    first.does(TypeColour{Setting::wall_colour, "navy"});
    first.presses({"Shift+Right"});
    first.waits(5s);
    first.window.file = first.folder / "迷宫.smaze";
    CHECK(first.presses({"Ctrl+S"}) == "Saved 迷宫.smaze.");

    Player second;
    second.does(OpenFile{*first.window.file});
    CHECK(second.position() == Point{3, 1});
    CHECK(second.state.appearance().palette.wall == Colour::of(0x000080));
    CHECK(second.state.settings().recent_files() == std::vector{*first.window.file});
    second.waits(1h);
    CHECK(second.presses({"Ctrl+Down"}).find("Time: 5 seconds.") != std::string::npos);

    SECTION("which does not become the player's own") {
        second.does(Action::new_maze);
        CHECK(second.state.appearance() == Appearance{});
    }
    SECTION("unless the player needs high contrast") {
        second.does(SetSystemTheme{{Theme::high_contrast}});
        CHECK(second.state.appearance().palette == palette_of(Theme::high_contrast));
    }
}

TEST_CASE("a file that cannot be opened or saved is named with the cause, and nothing changes") {
    Player player{fork_maze};
    const Maze maze = player.state.maze();
    REQUIRE_FALSE(write_file(player.folder / "cut.smaze", "{\n  \"format\": "));
    player.does(OpenFile{player.folder / "cut.smaze"});
    player.window.file = player.folder / "missing/a.smaze";
    player.does(Action::save);

    CHECK(player.window.alerts ==
          std::vector<std::string>{
              "Could not open cut.smaze. Line 2, column 13: The file is damaged or cut short here.",
              "Could not save a.smaze. There is no such file or folder."});
    CHECK(player.state.maze() == maze);
    CHECK(player.state.document().file.empty());
}

TEST_CASE("an export that would lose something asks first") {
    Player player{fork_maze};
    player.window.export_choice = {Format::num, false};
    player.window.file = player.folder / "a.num";
    player.does(Action::export_as);
    CHECK(player.window.alerts.at(0) == "Opened again, it will have its start or goal elsewhere.");
    CHECK_FALSE(read_file(*player.window.file));

    player.window.agrees = true;
    CHECK(player.does(Action::export_as) == "Saved a.num.");
}

TEST_CASE("undoing a fill-in stays with the file that was last saved to") {
    Player player{fork_maze};
    player.window.file = player.folder / "first.smaze";
    player.presses({"F3", "Shift+Down", "Ctrl+S", "F5"});
    player.window.file = player.folder / "second.smaze";
    player.presses({"Ctrl+Shift+S"});
    CHECK_FALSE(player.state.document().has_unsaved_drawing());
    CHECK(player.state.documents.history.unsaved_drawings().empty());

    player.presses({"Ctrl+Z"});
    CHECK(player.state.document().has_unsaved_drawing());
    CHECK(player.presses({"Ctrl+S"}) == "Saved second.smaze.");
}

TEST_CASE("a run opens again with its second walker on the goal that it set out from") {
    Document document{maze_from(fork_maze)};
    document.maze.goals.push_back(cell(document.maze, 4, 2));
    document.run.apply(document.maze, {Walk{Direction::right}, End::goal});
    CHECK(read_smaze(write_smaze(document))->run.walker(End::goal).cell() ==
          cell(document.maze, 2, 2));
}

TEST_CASE("a letter given to New maze still types in a field") {
    GameState state = initial_state();
    state.preferences.settings.keymap.add(Action::new_maze, "N");
    CHECK(action_for_key(state, "N", true) == Action::new_maze);
    CHECK_FALSE(action_for_key(state, "N", false));
    CHECK(action_for_key(state, "Shift+F1", false) == Action::manual);
}

TEST_CASE("settings and keys persist") {
    Player first;
    first.sets(Setting::columns, 12);
    first.sets(Setting::theme, Theme::dark);
    Keymap keymap;
    keymap.add(Action::hint, "F9");
    first.does(SetKeys{keymap});

    Player second{{}, first.folder.path()};
    CHECK(second.state.maze().grid == square(12, 50));
    CHECK(second.state.appearance().palette == palette_of(Theme::dark));
    CHECK(second.presses({"F9"}).starts_with("Hint:"));
}

TEST_CASE("damaged settings are kept aside, and newer ones are left alone") {
    const ScratchFolder folder;
    const std::string file = folder / "settings.json";

    REQUIRE_FALSE(write_file(file, "{oops"));
    CHECK(Player{{}, folder.path()}.window.alerts.at(0).ends_with("settings.json.damaged."));
    CHECK(*read_file(file + ".damaged") == "{oops");

    const std::string newer = R"({"format": "smartmaze-settings", "version": 99})";
    REQUIRE_FALSE(write_file(file, newer));
    CHECK(Player{{}, folder.path()}.window.alerts.at(0).find("A newer SmartMaze") !=
          std::string::npos);
    CHECK(*read_file(file) == newer);
}

TEST_CASE("a faint colour gets a warning and a one-step fix") {
    Player player;
    CHECK(player.does(TypeColour{Setting::trail_colour, "yellow"}) ==
          "Hard to see, under 3:1 contrast: Trail.");
    player.does(Action::fix_contrast);
    CHECK(low_contrast_colours(player.state.appearance().palette).empty());
}

TEST_CASE("a title that XML cannot hold does not spoil an SVG") {
    Player player;
    player.window.typed = "a\uFFFFb";
    player.does(Action::rename);
    player.window.export_choice = ExportChoice{Format::svg, false};
    player.window.file = player.folder / "maze.svg";
    player.does(Action::export_as);
    CHECK(read_file(*player.window.file)->find("<title>ab</title>") != std::string::npos);
}

TEST_CASE("a file is saved and opened at a path of over 260 characters") {
    Player player;
    const Maze maze = player.state.maze();
    player.window.file = player.folder / (std::string(245, 'a') + ".smaze");
    CHECK(player.does(Action::save).starts_with("Saved"));
    player.does(Action::new_maze);
    player.does(OpenFile{*player.window.file});
    CHECK(player.state.maze() == maze);
    CHECK(std::filesystem::remove(system_path(to_path(*player.window.file))));
}

}  // namespace smartmaze::test
