#include "view/speech/self_voicing.hpp"

#include <wx/window.h>

#include "view/text/translate.hpp"

namespace smartmaze {

void SelfVoicing::refresh() {
    constexpr int poll_ms = 40;
    if (is_on() == IsRunning()) return;
    if (!is_on()) return Stop();

    // The message that the voice is on comes first, and the focus only once it moves.
    focus_ = focus_text();
    window_ = focus_ ? focus_->window : "";
    Start(poll_ms);
}

void SelfVoicing::say_message(const std::string& text) {
    Notify();
    expects_message_ = false;
    say(text, !focus_ || focus_->control == maze_);
}

void SelfVoicing::say(const std::string& text, bool interrupts) {
    if (!voice_) voice_.emplace([this] { CallAfter([this] { on_missing_(); }); });
    voice_->say({text, std::string{name_of(language_in_use(), language_names)},
                 state_.settings().get(Setting::voice_rate), interrupts});
}

void SelfVoicing::hush() {
    if (voice_) say({});
}

void SelfVoicing::Notify() {
    const auto before = std::exchange(focus_, focus_text());
    if (!focus_) return;

    const bool is_in_maze = focus_->control == maze_;
    const bool is_new_window =
        !focus_->window.empty() && std::exchange(window_, focus_->window) != focus_->window;
    if (is_in_maze) focus_->help.clear();  // it would be heard after every menu, and F1 gives it

    std::string text = describe_change(before.value_or(FocusText{}), *focus_);
    if (!is_in_maze && focus_->control == nullptr && !focus_->window.empty() &&
        !message_box_.empty()) {
        text = sentences({std::exchange(message_box_, {}), text});
    } else if (is_new_window && !is_in_maze) {
        text = sentences({as_sentence(window_), text});
    }
    if (!text.empty() && !(is_in_maze && expects_message_)) say(text);
}

}  // namespace smartmaze
