#pragma once

#include "app/control/control_context.hpp"

namespace smartmaze {

/// Lets time act on a run: the timer, the time limit, the pursuer and the ghost.
class RunClockController {
public:
    explicit RunClockController(ControlContext& context)
        : context_{context}, state_{context.state} {}

    /// Brings the run up to the clock, and tells what has happened on the way.
    void advance();

    /// How soon it must be called again.
    std::optional<Millis> delay() const;

    /// A dialog has opened. No time limit or pursuer runs on behind it.
    void interrupt();

    /// Holds the run to the player's own time limit, and tells when the ghost gets home.
    void update();

private:
    void count_down(Millis before, Millis limit);

    ControlContext& context_;
    GameState& state_;
    bool ghost_was_home_ = true;
};

/// The pursuer's steps, from its side, and louder as it gains.
Sound sound_of_pursuer(const GameState& state);

}  // namespace smartmaze
