#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "model/formats/json/smaze.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"

namespace smartmaze::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using namespace std::chrono_literals;

/// Plays in a window that then goes without a word, a second after the last key.
Document play_and_vanish(const ScratchFolder& folder, const std::vector<Key>& keys) {
    Player player{fork_maze, folder.path()};
    player.presses(keys);
    player.waits(1s);
    return player.state.document();
}

}  // namespace

TEST_CASE("the run comes back, paused") {
    const ScratchFolder folder;
    const Document left = play_and_vanish(folder, {"Shift+Right", "H"});

    const Player player{{}, folder.path()};
    CHECK(player.window.reply.text ==
          "Welcome back. Maze, 4 by 2. Column 3, row 1. Open: right, down, left.");
    CHECK(player.state.run().log() == left.run.log());
    CHECK(player.state.is_paused());
}

TEST_CASE("quitting asks nothing, and every unsaved drawing comes back") {
    const ScratchFolder folder;
    std::vector<Maze> drawings;
    {
        Player player{fork_maze, folder.path()};
        player.presses({"F3", "Shift+Down"});
        drawings.push_back(player.state.maze());
        player.presses({"Ctrl+N", "F3", "Shift+Right"});
        drawings.push_back(player.state.maze());
        CHECK(player.game.may_quit());
        CHECK(player.window.alerts.empty());
    }

    Player player{{}, folder.path()};
    CHECK(player.state.maze() == drawings[1]);
    CHECK(player.state.document().has_unsaved_drawing());
    player.presses({"Ctrl+Z"});
    CHECK(player.state.maze() == drawings[0]);

    player.presses({"F3", "Shift+Right"});
    CHECK(player.state.documents.history.unsaved_drawings().at(0)->maze == drawings[1]);
}

TEST_CASE("a drawing is autosaved as it is, after jumps through the history") {
    const ScratchFolder folder;
    Maze drawn{square(2, 2)};
    {
        Player player{fork_maze, folder.path()};
        player.presses({"F3", "Shift+Down"});
        drawn = player.state.maze();
        player.presses({"Ctrl+N"});
        for (const std::size_t position : {0U, 2U}) {
            player.window.history_position = position;
            player.presses({"Ctrl+H"});
            player.waits(1s);
        }
    }
    CHECK(Player{{}, folder.path()}.state.documents.history.unsaved_drawings().at(0)->maze ==
          drawn);
}

TEST_CASE("a second window leaves the first one's maze alone, and later both drawings come back") {
    const ScratchFolder folder;
    {
        Player first{fork_maze, folder.path()};
        first.presses({"F3", "Shift+Down"});
        first.waits(1s);

        Player second{{}, folder.path()};
        CHECK(second.state.maze().grid == square(50, 50));
        second.presses({"F3", "Shift+Down"});
        second.waits(1s);
    }

    for (int launch = 0; launch < 2; ++launch) {
        Player player{{}, folder.path()};
        CHECK(player.state.document().has_unsaved_drawing());
        CHECK(player.state.documents.history.unsaved_drawings().size() == 1);
        CHECK(player.game.may_quit());
    }
}

TEST_CASE("damage to the autosave costs only the damaged file") {
    const ScratchFolder folder;
    std::vector<Maze> drawings;
    std::string oldest;
    {
        Player player{fork_maze, folder.path()};
        for (int i = 0; i < 3; ++i) {
            if (i > 0) player.presses({"Ctrl+N"});
            player.presses({"F3", "Shift+Down", "Shift+Right"});
            drawings.push_back(player.state.maze());
        }
        REQUIRE(player.game.may_quit());
        for (const auto* drawing : player.state.documents.history.unsaved_drawings()) {
            if (drawing->maze == drawings.front())
                oldest = std::to_string(drawing->autosave_id) + ".smaze";
        }
    }
    const std::string name = GENERATE("maze", "index.json");
    const std::string damaged = name == "maze" ? oldest : name;
    std::filesystem::resize_file(to_path(folder / ("autosave/1/" + damaged)), 30);
    if (name == "maze") drawings.erase(drawings.begin());

    {
        // The system shuts down while the alert is open.
        GameState state = initial_state();
        ScriptedPresenter window;
        Game game{
            state, window, folder.path(), {[] { return Millis{}; }, [] { return LocalTime{}; }}};
        bool has_ended = false;
        window.in_alert = [&] {
            game.end_session();
            has_ended = true;
        };
        game.start(std::nullopt);
        REQUIRE(has_ended);
        REQUIRE(window.alerts.size() == 1);
        CHECK_THAT(window.alerts[0], ContainsSubstring(damaged + ".damaged"));
        CHECK_THAT(window.alerts[0],
                   ContainsSubstring(name == "maze" ? "One of your mazes" : "goes on without it"));
    }
    for (int launch = 0; launch < 2; ++launch) {
        Player player{{}, folder.path()};
        CHECK(player.window.alerts.empty());

        std::vector<Maze> restored{player.state.maze()};
        for (const auto* drawing : player.state.documents.history.unsaved_drawings())
            restored.push_back(drawing->maze);
        CHECK(std::ranges::is_permutation(restored, drawings));
        REQUIRE(player.game.may_quit());
    }
    CHECK(read_file(folder / ("autosave/" + damaged + ".damaged"))->size() == 30);
}

TEST_CASE("a damaged run costs neither its maze nor its earlier moves") {
    const ScratchFolder folder;
    const Document left = play_and_vanish(folder, {"Right", "Right", "Down"});
    const std::string path = folder / "autosave/1/index.json";
    std::string index = *read_file(path);
    REQUIRE_FALSE(write_file(path, index.replace(index.rfind("down"), 4, "up")));

    const Player player{{}, folder.path()};
    CHECK_THAT(player.window.alerts.at(0), ContainsSubstring("a run has lost its later moves"));
    CHECK(player.state.maze() == left.maze);
    CHECK(player.state.run().steps() == 2);
}

TEST_CASE("the end of a session is agreed to under a dialog, with the last stroke saved") {
    const ScratchFolder folder;
    Maze drawn{square(2, 2)};
    {
        Player player{fork_maze, folder.path()};
        player.presses({"F3", "Shift+Down"});
        drawn = player.state.maze();
        bool agreed = false;
        player.window.in_form = [&] { agreed = player.game.may_end_session(); };
        player.does(Action::rename);
        CHECK(agreed);
    }
    CHECK(Player{{}, folder.path()}.state.maze() == drawn);
}

TEST_CASE("an autosave that cannot be read just now comes back later") {
    const ScratchFolder folder;
    play_and_vanish(folder, {"Right"});
    const auto index = to_path(folder / "autosave/1/index.json");
    const auto elsewhere = to_path(folder / "index.json");
    rename(index, elsewhere);
    create_directory(index);
    CHECK(Player{{}, folder.path()}.window.alerts.size() == 1);

    remove(index);
    rename(elsewhere, index);
    last_write_time(index, last_write_time(index) + std::chrono::minutes{1});
    CHECK(Player{{}, folder.path()}.state.run().begun());
}

TEST_CASE("two windows keep each other's changes of settings") {
    Player first;
    Player second{{}, first.folder.path()};
    first.state.preferences.settings.gallery_tokens["here"] = "secret";
    first.state.preferences.settings.keymap.add(Action::hint, "Y");
    first.state.preferences.settings.remember_file("first.smaze");
    first.sets(Setting::beacon_on_moves, true);
    second.state.preferences.settings.keymap.add(Action::sonar, "Z");
    second.state.preferences.settings.remember_file("second.smaze");
    second.sets(Setting::keypad, true);

    const Settings next = Player{{}, first.folder.path()}.state.settings();
    CHECK(next.gallery_tokens.contains("here"));
    CHECK(next.get<bool>(Setting::beacon_on_moves));
    CHECK(next.get<bool>(Setting::keypad));
    CHECK(next.keymap.find("Y", Scope::maze) == Action::hint);
    CHECK(next.keymap.find("Z", Scope::maze) == Action::sonar);
    CHECK(next.recent_files() == std::vector<std::string>{"second.smaze", "first.smaze"});
}

TEST_CASE("a friend's maze is still theirs after a restart") {
    Player sender;
    sender.does(Action::small_maze);
    sender.window.clipboard = write_smaze(sender.state.document());

    const ScratchFolder folder;
    {
        Player before{{}, folder.path()};
        before.window.clipboard = sender.window.clipboard;
        before.does(Action::paste);
        REQUIRE(before.game.may_quit());
    }
    Player after{{}, folder.path()};
    after.sets(Setting::mode, Mode::fog);
    CHECK(after.state.maze() == sender.state.maze());
    CHECK(after.does(Action::new_maze).starts_with("New maze, 50 by 50."));
}

TEST_CASE("if the autosave cannot be written the player is told, and asked before quitting") {
    const ScratchFolder folder;
    REQUIRE_FALSE(write_file(folder / "autosave", "in the way"));
    Player player{fork_maze, folder.path()};
    player.presses({"F3", "Shift+Down"});
    CHECK_FALSE(player.game.may_end_session());
    player.window.alerts.clear();
    CHECK_FALSE(player.game.may_quit());
    CHECK_THAT(player.waits(1s), ContainsSubstring("autosave"));

    SECTION("saving it") {
        player.window.agrees = true;
        player.window.file = folder / "a.smaze";
        CHECK(player.game.may_quit());
        CHECK(read_file(*player.window.file));
    }
    SECTION("one that only Undo would bring back") {
        player.presses({"Ctrl+N"});
        CHECK_FALSE(player.game.may_quit());
        CHECK_THAT(player.window.alerts.at(0), StartsWith("An earlier drawing is not saved."));
    }
}

}  // namespace smartmaze::test
