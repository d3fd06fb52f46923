#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

/// A few lessons on a small maze. Each is spoken, names the player's own keys, and ends when the
/// player has done what it asks.
class Tutorial {
public:
    explicit Tutorial(Desk& desk) : desk_{desk}, state_{desk.state} {}

    /// The first time only.
    void offer();
    void begin();
    void end();

    /// Hears what the player last did, after it has been done.
    void settle(std::optional<Action> action, bool bumped);

    /// The offer or the lesson to show, if there is one.
    Notice notice() const;

private:
    struct Lesson {
        std::string text;
        std::function<bool(std::optional<Action> action, bool bumped)> is_done;
    };

    std::vector<Lesson> lessons() const;

    Desk& desk_;
    State& state_;
    bool offering_ = false;
    std::optional<std::size_t> lesson_;
    std::uint64_t revision_ = 0;
};

}  // namespace smartmaze
