#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

/// Lets time act on a run: the timer, the time limit, the pursuer and the ghost.
class Pacing {
public:
    explicit Pacing(Desk& desk) : desk_{desk}, state_{desk.state} {}

    /// Brings the run up to the clock, and tells what has happened on the way.
    void advance();

    /// How soon it must be called again.
    std::optional<Millis> delay() const;

    /// A dialog has opened. No time limit or pursuer runs on behind it.
    void interrupt();

    /// Holds the run to the player's own time limit, and tells when the ghost gets home.
    void settle();

private:
    void count_down(Millis before, Millis limit);

    Desk& desk_;
    State& state_;
    bool ghost_was_home_ = true;
};

/// The pursuer's steps, from its side, and louder as it gains.
Sound sound_of_pursuer(const State& state);

}  // namespace smartmaze
