#include <wx/clipbrd.h>
#include <wx/dialog.h>
#include <wx/msgdlg.h>
#include <wx/spinctrl.h>
#include <wx/textentry.h>

#include <wx/textctrl.h>
#include "app/storage/files.hpp"
#include "tests/gui/window.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"
#include "view/wx_string.hpp"

namespace smartmaze::test {
namespace {

/// A path that can be typed on any keyboard.
struct TypedFile {
    ~TypedFile() { std::filesystem::remove(to_path(path)); }

    std::string path = from_path(std::filesystem::temp_directory_path() /
                                 ("maze" + std::to_string(steady_time().count()) + ".smaze"));
};

void set_size(Window& window, int columns, int rows) {
    window.report(SetSetting{Setting::columns, columns});
    window.report(SetSetting{Setting::rows, rows});
}

std::string walk_to_goal(Window& window) {
    constexpr std::array keys{"Up", "Right", "Down", "Left"};
    const Maze maze = on_ui([&] { return window.state().maze(); });
    const Route route = solve(maze);

    std::string answer;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Direction way = maze.grid.links(route[i - 1]).to(route[i])->direction;
        answer = window.answer_to(keys.at(static_cast<std::size_t>(way)));
    }
    return answer;
}

void save_and_open_again(Window& window) {
    const TypedFile file;
    const Maze maze = on_ui([&] { return window.state().maze(); });
    window.choose_file("Ctrl+S", file.path);
    window.answer_to("Ctrl+N");
    REQUIRE(on_ui([&] { return window.state().maze() != maze; }));
    window.choose_file("Ctrl+O", file.path);
    REQUIRE(on_ui([&] { return window.state().maze() == maze; }));
}

}  // namespace

TEST_CASE("a maze is generated, played to the goal by keys, saved and opened again") {
    Window window;
    set_size(window, 9, 7);
    CHECK(window.answer_to("Ctrl+N").starts_with("New maze, 9 by 7."));
    CHECK(walk_to_goal(window).starts_with("You reached the goal!"));

    const auto journal = on_ui([&] { return window.state().run().journal(); });
    save_and_open_again(window);
    CHECK(on_ui([&] { return window.state().run().journal(); }) == journal);
}

TEST_CASE("a route is drawn by keys alone, filled in, saved, opened and played") {
    const std::vector<const char*> route{"Down",  "Down", "Right", "Up",   "Up",   "Right", "Right",
                                         "Right", "Down", "Left",  "Down", "Down", "Right"};
    Window window;
    set_size(window, 5, 4);
    window.answer_to("Ctrl+B");
    window.answer_to("Enter");
    for (const char* key : route) window.answer_to(key);
    CHECK(window.answer_to("F5") == "Filled in.");

    save_and_open_again(window);
    std::string answer;
    for (const char* key : route) answer = window.answer_to(key);
    CHECK(answer.find("13 steps, the shortest route.") != std::string::npos);
}

TEST_CASE("the mouse drags a route, clicks a wall, and walks") {
    Window window;
    set_size(window, 5, 4);
    window.answer_to("Ctrl+B");

    const auto send = [&](wxEventType type, Position place, bool held) {
        on_ui([&] {
            MazeCanvas& canvas = window.frame().canvas();
            wxMouseEvent event{type};
            event.SetPosition(canvas.point_of(place));
            event.SetLeftDown(held);
            canvas.ProcessWindowEvent(event);
        });
    };
    const auto click = [&](Position place) {
        send(wxEVT_LEFT_DOWN, place, true);
        send(wxEVT_LEFT_UP, place, false);
    };
    send(wxEVT_LEFT_DOWN, {0.5, 0.5}, true);
    send(wxEVT_MOTION, {4.5, 0.5}, true);
    send(wxEVT_MOTION, {4.5, 2.5}, true);
    send(wxEVT_LEFT_UP, {4.5, 2.5}, false);
    click({4.5, 3.05});
    CHECK(window.answer_to("I").starts_with("Solvable in 7 moves."));
    CHECK(on_ui([&] { return window.state().documents.history.size(); }) == 5);

    window.answer_to("F3");
    click({4.5, 3.5});
    CHECK(on_ui([&] { return window.state().run().finished(); }));
}

TEST_CASE("letters typed in a field stay there, and are not taken as the game's keys") {
    Window window;
    window.report(SetSetting{Setting::more_options, 1});
    on_ui([&] { wxWindow::FindWindowByName("Seed")->SetFocus(); });
    REQUIRE(eventually([] { return accessible_name_of_focus() == "Seed"; }));
    press("End");
    press("Shift+Home");
    type("thq 0");
    CHECK(window.answer_to("Enter").starts_with("“thq 0” is not a seed."));
}

TEST_CASE("F6 goes to the controls, and back to the maze") {
    Window window;
    press("F6");
    REQUIRE(eventually([] { return accessible_name_of_focus() == "New maze"; }));
    CHECK(window.answer_to("F6").starts_with("Maze. Open:"));
    CHECK(eventually([&] { return window.frame().canvas().HasFocus(); }));
}

TEST_CASE("Space presses a button of the console, and does not ask where the player is") {
    Window window;
    press("F6");
    REQUIRE(eventually([] { return accessible_name_of_focus() == "New maze"; }));
    CHECK(window.answer_to("Space").starts_with("New maze, 50 by 50."));
}

TEST_CASE("after a click on a control, the arrows move the dot again") {
    Window window;
    REQUIRE(eventually([] { return wxWindow::FindWindowByName("More options") != nullptr; }));

    // Nothing tells when the system has finished placing a new page.
    wxRect box;
    for (bool has_moved = true; has_moved;) {
        std::this_thread::sleep_for(std::chrono::milliseconds{500});
        const wxRect now =
            on_ui([] { return wxWindow::FindWindowByName("More options")->GetScreenRect(); });
        has_moved = std::exchange(box, now) != now;
    }
    click(box.x + box.height / 2, box.y + box.height / 2);

    REQUIRE(eventually([&] { return window.state().value(Setting::more_options) == 1; }));
    CHECK(eventually([&] { return window.frame().canvas().HasFocus(); }));
}

TEST_CASE("the arrows go down the whole list of modes") {
    Window window;
    press("F6");
    REQUIRE(eventually([] { return accessible_name_of_focus() == "New maze"; }));
    for (const char* key : {"Tab", "Tab", "Right"}) press(key);
    REQUIRE(eventually([] { return wxWindow::FindWindowByName("Mode") != nullptr; }));
    press("Tab");
    REQUIRE(eventually([] { return accessible_name_of_focus() == "Mode"; }));

    CHECK(window.answer_to("Down").find("Journey") != std::string::npos);
    CHECK(window.answer_to("Down").find("Against the clock") != std::string::npos);
}

TEST_CASE("the book dialog previews, and opens again as it was left") {
    Window window;
    const auto open_and_find = [&]() -> wxSpinCtrl& {
        press("Ctrl+Shift+P");
        REQUIRE(
            eventually([&] { return window.dialog() != nullptr && window.dialog()->IsActive(); }));
        return *on_ui(
            [] { return dynamic_cast<wxSpinCtrl*>(wxWindow::FindWindowByName("How many mazes")); });
    };
    const auto close = [&] {
        press("Esc");
        REQUIRE(eventually([&] { return window.frame().canvas().HasFocus(); }));
    };

    on_ui([&field = open_and_find()] { field.SetValue(6); });
    on_ui(
        [] { dynamic_cast<wxTextCtrl*>(wxWindow::FindWindowByName("Title"))->SetValue("Friday"); });
    REQUIRE(eventually([] {
        return dynamic_cast<wxTextCtrl*>(wxWindow::FindWindowByName("Summary"))
            ->GetValue()
            .StartsWith("8 pages.");
    }));
    close();
    CHECK(on_ui([&field = open_and_find()] { return field.GetValue(); }) == 6);
    close();
}

TEST_CASE("a maze is pasted as text, and another dropped as a file") {
    Window window;
    on_ui([] {
        const wxClipboardLocker lock;
        wxTheClipboard->SetData(new wxTextDataObject{wx(fork_maze)});
    });
    CHECK(window.answer_to("Ctrl+V").starts_with("Maze, 4 by 2."));

    REQUIRE_FALSE(write_file(window.folder / "迷宫.txt", "+-+-+-+\n|S   G|\n+-+-+-+"));
    on_ui([&] {
        wxDropFilesEvent drop{wxEVT_DROP_FILES, 1, new wxString[1]{wx(window.folder / "迷宫.txt")}};
        window.frame().canvas().ProcessWindowEvent(drop);
    });
    CHECK(eventually([&] { return window.state().maze().grid == square(3, 1); }));
}

TEST_CASE("the arrows work the menus while they are open, and the maze again afterwards") {
    Window window;
    for (const char* key : {"F10", "Down", "Right", "Esc", "Esc"}) {
        press(key);
        std::this_thread::sleep_for(std::chrono::milliseconds{300});
    }
    CHECK(window.answer_to("Space").starts_with("Column 1, row 1."));
    CHECK(on_ui([&] { return window.state().messages.log.size(); }) == 2);
}

TEST_CASE("typed words, Chinese too, become the outline of one maze") {
    Window window;
    on_ui([&] { window.frame().report_later()(Action::outline_from_text); });
    REQUIRE(eventually([&] { return window.dialog() != nullptr && window.dialog()->IsActive(); }));
    on_ui([] {
        dynamic_cast<wxTextEntry&>(*wxWindow::FindFocus()).SetValue(wxString::FromUTF8("Hi迷宫"));
    });
    CHECK(window.answer_to("Enter").starts_with("New maze"));

    const Maze maze = on_ui([&] { return window.state().maze(); });
    CHECK(maze.grid.width() > 2 * maze.grid.height());
    CHECK(maze.cut.size() > maze.grid.cell_count() / 4);
    CHECK(maze_stats(maze).regions == 1);
}

TEST_CASE("the language changes without a restart") {
    Window window;
    window.report(SetSetting{Setting::language, static_cast<int>(Language::zh_CN)});
    CHECK(eventually([&] {
        return wxWindow::FindWindowByName(wxString::FromUTF8("种子")) != nullptr &&
               window.frame().canvas().HasFocus();
    }));
    CHECK(window.answer_to("Up") == "有墙。");
}

TEST_CASE("a past run is chosen in the records by keys, and replayed") {
    Window window;
    window.report(SetSetting{Setting::mode, static_cast<int>(Mode::journey)});
    window.walk_to_goal();

    press("F7");
    REQUIRE(eventually([&] { return window.dialog() != nullptr && window.dialog()->IsActive(); }));
    REQUIRE(eventually([] { return label_of_focus().name == "Past runs"; }));
    CHECK(window.answer_to("Enter").starts_with("Replay."));

    REQUIRE(eventually(
        [&] { return window.frame().IsActive() && window.frame().canvas().HasFocus(); }));
    CHECK(window.answer_to("Esc").starts_with("The replay has ended."));
}

TEST_CASE("with no voice installed, turning it on says so on the screen") {
    Window window;
    press("F12");
    REQUIRE(eventually([&] { return dynamic_cast<wxMessageDialog*>(window.dialog()) != nullptr; }));
    CHECK(on_ui([&] {
        return dynamic_cast<wxMessageDialog&>(*window.dialog()).GetMessage().Contains("no voice") &&
               !window.state().has_voice();
    }));
}

TEST_CASE("in key help a real key is described and not obeyed") {
    Window window;
    window.report(Action::key_help);
    CHECK(window.answer_to("Ctrl+N").starts_with("Ctrl+N: New maze."));
    CHECK(window.answer_to("8") == "8 does nothing.");
    CHECK(window.answer_to("Esc") == "Key help off.");
    CHECK(window.answer_to("Up") == "Wall.");
}

}  // namespace smartmaze::test
