#include "view/window/gamepad_input.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <map>

#include "view/platform/key_names.hpp"
#include "view/platform/native_focus.hpp"
#include "view/steady_time.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

constexpr int poll_with_none_ms = 1000;
constexpr int poll_with_one_ms = 8;

}  // namespace

GamepadInput::GamepadInput(const wxWindow* maze, IntentHandler report,
                           std::function<void(const Key&)> press_in_maze)
    : maze_{maze}, report_{std::move(report)}, press_in_maze_{std::move(press_in_maze)} {
    Start(poll_with_none_ms);
}

void GamepadInput::rumble(const Sounds& sounds) {
    if (gamepads_) gamepads_->rumble(rumble_for(sounds), steady_time());
}

void GamepadInput::Notify() {
    const bool is_first = !gamepads_;
    if (is_first) gamepads_.emplace();

    for (const Gamepads::Event& event : gamepads_->poll(steady_time())) {
        // One that was there at the launch is no news, and would interrupt the greeting.
        if (const auto* plugged = std::get_if<GamepadPlugged>(&event); plugged && !is_first)
            report_(*plugged);
        if (const auto* stick = std::get_if<PointStick>(&event); stick && is_in_maze())
            report_(*stick);
        if (const auto* button = std::get_if<Key>(&event)) on(*button);
    }

    const int interval = gamepads_->any_is_plugged_in() ? poll_with_one_ms : poll_with_none_ms;
    if (interval != GetInterval()) Start(interval);
}

void GamepadInput::on(const Key& button) {
    if (!menu_focus() && !active_window_focus()) return;  // it is meant for another program

    // Start cannot be given another meaning, so that the menus are always in reach.
    if (button == "Pad Start")
        return send_key(menu_focus() ? NavigationKey::escape : NavigationKey::menu);
    if (is_in_maze()) return press_in_maze_(button);

    wxCommandEvent event{gamepad_button_event};
    event.SetString(wx(button));
    wxWindow* const focus = wxWindow::FindFocus();
    if (focus == nullptr || !focus->ProcessWindowEvent(event)) navigate(button);
}

void GamepadInput::navigate(const Key& button) const {
    using enum NavigationKey;
    static const std::map<Key, NavigationKey> keys{
        {"Pad Up", up},   {"Pad Right", right}, {"Pad Down", down}, {"Pad Left", left},
        {"Pad A", enter}, {"Pad B", escape},    {"Pad RB", tab},    {"Pad LB", back_tab}};

    wxWindow* const focus = menu_focus() ? nullptr : wxWindow::FindFocus();
    const bool is_in_side_panel = focus != nullptr && maze_->GetParent()->IsDescendant(focus);
    if (is_in_side_panel && (button == "Pad B" || button == "Pad Back"))
        return report_(FocusMaze{});

    // Enter would press a dialog's default button instead.
    const bool takes_space =
        dynamic_cast<wxAnyButton*>(focus) != nullptr || dynamic_cast<wxCheckBox*>(focus) != nullptr;
    if (button == "Pad A" && takes_space) return send_key(space);
    const Key name = button.starts_with(second_gamepad_prefix)
                         ? Key{gamepad_prefix} + button.substr(second_gamepad_prefix.size())
                         : button;
    if (const auto key = keys.find(name); key != keys.end()) send_key(key->second);
}

bool GamepadInput::is_in_maze() const {
    return maze_->HasFocus() && !menu_focus() && active_window_focus();
}

}  // namespace smartmaze
