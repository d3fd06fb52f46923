// A change of language or text size builds the menus and the side panel again.
#include <wx/dialog.h>

#include <catch2/generators/catch_generators.hpp>
#include <optional>

#include "tests/gui/window.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/text/translate.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"

namespace smartmaze::test {
namespace {

void focus_on(const std::string& name) {
    REQUIRE(eventually([&] { return wxWindow::FindWindowByName(name) != nullptr; }));
    on_ui([&] { wxWindow::FindWindowByName(name)->SetFocus(); });
    REQUIRE(eventually([&] { return label_of_focus().name == name; }));
}

/// Nothing tells when a list or a menu has opened or closed.
void press_and_pause(std::string_view key) {
    press(key);
    std::this_thread::sleep_for(std::chrono::milliseconds{400});
}

}  // namespace

TEST_CASE("the maze is named in the language of the launch before anything is said") {
    const ScratchFolder folder;
    std::optional<GameWindow> game;
    CHECK(on_ui([&] {
              use_language(Language::en);
              game.emplace(
                  GameWindow::Launch{.data_folder = folder.path(), .language = Language::zh_CN});
              return accessible_name_of_focus();
          }) == "迷宫");

    CHECK(eventually([&] { return !game->state().messages.log.empty(); }));
    on_ui([&] { game->window().Close(true); });
    CHECK(eventually([] { return wxTopLevelWindows.empty(); }));
    on_ui([&] { game.reset(); });
}

TEST_CASE("the maze's name follows a change of language") {
    Window window;
    window.answer_to("Up");
    REQUIRE(eventually([] { return accessible_name_of_focus() == "Wall."; }));

    window.report(SetSetting{Setting::language, static_cast<int>(Language::zh_CN)});
    CHECK(eventually([] { return accessible_name_of_focus() == "迷宫"; }));
}

TEST_CASE("the language can change while a control has something open") {
    const auto [control, key] =
        GENERATE(table<std::string, std::string>({{"Help on Maze size", "Space"},
                                                  {"Shape", "Space"},
                                                  {"Shape", "Alt+Down"},
                                                  {"Columns", "Shift+F10"},
                                                  {"Shape", "Alt+F"}}));
    INFO(key << " at " << control);
    Window window;
    focus_on(control);
    press_and_pause(key);

    window.report(SetSetting{Setting::language, static_cast<int>(Language::zh_CN)});
    for (int i = 0; i < 3; ++i) press_and_pause("Esc");

    CHECK(eventually(
        [] { return wxWindow::FindWindowByName(wxString::FromUTF8("形状")) != nullptr; }));
    window.report(FocusMaze{});
    REQUIRE(eventually([&] { return window.frame().canvas().HasFocus(); }));
    CHECK(window.answer_to("Up") == "有墙。");
}

}  // namespace smartmaze::test
