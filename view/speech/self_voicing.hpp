#pragma once

#include <wx/timer.h>
#include <optional>

#include "model/state/game_state.hpp"
#include "view/speech/focus_text.hpp"
#include "view/speech/voice.hpp"

namespace smartmaze {

/// The game's own voice. While it is on it says the game's messages, and follows the focus through
/// menus, controls and dialogs as a screen reader would.
class SelfVoicing : private wxTimer {
public:
    /// `on_missing` is called, on the main thread, if there is no voice to speak with.
    SelfVoicing(const GameState& state, const wxWindow* maze, std::function<void()> on_missing)
        : state_{state}, maze_{maze}, on_missing_{std::move(on_missing)} {}

    bool is_on() const { return state_.has_voice(); }
    /// Starts or stops following the focus.
    void refresh();

    /// A message is on its way, and will do in place of the maze's own name.
    void expect_message() { expects_message_ = true; }
    /// In the maze it interrupts. Anywhere else it waits for the words about the focus.
    void say_message(const std::string& text);
    /// Speaks even while it is off.
    void say(const std::string& text, bool interrupts = true);
    void hush();

    /// What a message box that is about to open says.
    void expect_message_box(std::string text) { message_box_ = std::move(text); }

private:
    /// wxWidgets has no events for menus' titles, carets or system dialogs, so the focus is polled.
    void Notify() override;

    const GameState& state_;
    const wxWindow* maze_;
    std::function<void()> on_missing_;
    std::optional<FocusText> focus_;
    std::string window_;
    std::string message_box_;
    bool expects_message_ = false;
    std::optional<Voice> voice_;  ///< Made for the first words.
};

}  // namespace smartmaze
