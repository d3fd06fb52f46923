#pragma once

#include "app/control/feedback.hpp"
#include "app/stopwatch.hpp"
#include "model/records/record.hpp"
#include "model/state/game_state.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/narrator.hpp"

namespace smartmaze {

/// What every controller can do: read the state, and add to the reply. Anything else is passed to
/// its constructor.
class Controller {
public:
    Controller(const GameState& state, Feedback& feedback) : state_{state}, feedback_{feedback} {}

protected:
    void say(const std::string& sentence) { feedback_.say(sentence); }
    void say_error(const Error& error) { say(explain(error)); }

    Narrator narrator() const { return narrator_for(state_); }
    std::string open_ways() const { return narrator().open_ways(state_.focus()); }
    std::string key_name(Action action) const { return key_for(action, state_.settings().keymap); }

    const GameState& state_;
    Feedback& feedback_;
};

/// Where the game gets the time. Tests supply their own.
struct Clocks {
    Clock steady;
    std::function<LocalTime()> calendar;
};

}  // namespace smartmaze
