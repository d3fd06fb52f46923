#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"

namespace smartmaze {

/// Runs the open run's timer, and with it the time limit, the pursuer and the ghost.
class RunClockController : Controller {
public:
    RunClockController(const GameState& state, Feedback& feedback, bool& paused,
                       DocumentController& documents, const Clock& clock)
        : Controller{state, feedback}, paused_{paused}, documents_{documents}, stopwatch_{clock} {
        documents.subscribe([this](DocumentChange change) { on_change(change); });
    }

    Millis now() const { return stopwatch_.read(); }
    /// Sets the timer, and starts or stops it. A pause ends.
    void set(Millis elapsed, bool is_running);
    void toggle_pause();
    /// Pauses a run that has begun and is not over.
    void pause();
    /// Pauses a run that a time limit or a pursuer could end, as when a dialog opens.
    void pause_if_threatened() {
        if (stopwatch_.running() && state_.run().next_event()) pause();
    }

    /// Brings the run up to the clock, and says what has happened on the way.
    void advance();
    /// How soon advance() must be called again.
    std::optional<Millis> delay() const;
    /// Applies the player's own time limit, and says when the ghost has finished.
    void update();

private:
    void on_change(DocumentChange change);
    void count_down(Millis before, Millis limit);

    bool& paused_;
    DocumentController& documents_;
    Stopwatch stopwatch_;
    bool ghost_was_home_ = true;
};

}  // namespace smartmaze
