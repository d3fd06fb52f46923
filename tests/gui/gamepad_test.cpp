#include <wx/listbox.h>

#include "tests/gui/window.hpp"
#include "tests/support/virtual_gamepad.hpp"
#include "view/platform/native_focus.hpp"

namespace smartmaze::test {
namespace {

/// The real window, with a gamepad that is plugged in once the game is running.
class GamepadWindow : public Window {
public:
    GamepadWindow() {
        report(Action::tutorial);
        report(Action::end_tutorial);
        REQUIRE(eventually([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }));
        on_ui([&] { pad.emplace(); });
        REQUIRE(eventually([&] { return last_message().starts_with("Gamepad connected."); }));
    }
    ~GamepadWindow() override {
        on_ui([&] { pad.reset(); });
    }

    void tap(SDL_GameControllerButton button) {
        for (const bool is_down : {true, false}) {
            on_ui([&] { pad->hold(button, is_down); });
            REQUIRE(eventually([&] { return pad->is_seen(button, is_down); }));
        }
    }

    /// Taps a button until the menus have come to an item.
    void tap_to(const std::string& item, SDL_GameControllerButton button) {
        const auto highlighted = [] { return menu_focus().value_or(MenuFocus{}).name; };
        for (int taps = 0; !on_ui(highlighted).starts_with(item); ++taps) {
            REQUIRE(taps < 12);
            const std::string before = on_ui(highlighted);
            tap(button);
            REQUIRE(eventually([&] { return highlighted() != before; }));
        }
    }

    const std::string& last_message() const { return state().messages.log.back(); }

    std::optional<VirtualGamepad> pad;
};

}  // namespace

TEST_CASE_METHOD(GamepadWindow, "a gamepad walks, points and rumbles") {
    tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    CHECK(eventually([&] { return last_message() == "Wall." && !pad->rumbles.empty(); }));

    on_ui([&] { pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1); });
    CHECK(eventually([&] { return last_message().find(" right. ") != std::string::npos; }));

    on_ui([&] { pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1); });
    for (const auto way : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                           SDL_CONTROLLER_BUTTON_DPAD_UP})
        tap(way);
    CHECK(eventually([&] { return state().run().finished(); }));

    on_ui([&] { pad.reset(); });
    CHECK(eventually([&] { return last_message() == "Gamepad disconnected."; }));
}

TEST_CASE_METHOD(
    GamepadWindow,
    "a gamepad goes through the menus to a dialog, and changes one of its own buttons") {
    tap(SDL_CONTROLLER_BUTTON_START);
    REQUIRE(eventually([] { return menu_focus().value_or(MenuFocus{}).name.size() > 1; }));
    tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    REQUIRE(eventually([] {
        const std::string name = menu_focus().value_or(MenuFocus{}).name;
        return name == "Edit" || name == "Undo";  // GTK opens the menu at once
    }));
    tap_to("Keys", SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(SDL_CONTROLLER_BUTTON_A);

    const auto focus_comes_to = [&](const wxString& name) {
        return eventually([&] {
            wxWindow* const focus = wxWindow::FindFocus();
            return focus != nullptr && focus->GetName().StartsWith(name) && active_window_focus();
        });
    };
    REQUIRE(focus_comes_to("Actions"));
    tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    REQUIRE(eventually(
        [] { return dynamic_cast<wxListBox&>(*wxWindow::FindFocus()).GetSelection() == 1; }));
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    REQUIRE(focus_comes_to("Add a key"));
    tap(SDL_CONTROLLER_BUTTON_A);
    REQUIRE(focus_comes_to("New key"));

    on_ui([&] { pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1); });
    tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    on_ui([&] { pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1); });
    REQUIRE(focus_comes_to("Actions"));
    tap(SDL_CONTROLLER_BUTTON_A);
    REQUIRE(focus_comes_to("Maze"));

    on_ui([&] { pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1); });
    tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    CHECK(eventually([&] { return state().run().steps() == 1; }));
}

}  // namespace smartmaze::test
