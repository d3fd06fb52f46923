#pragma once

#include "app/control/play/play_controller.hpp"
#include "app/storage/record_store.hpp"

namespace smartmaze {

/// Brings back a past run: to watch, with the open maze set aside, or to race as a ghost.
class ReplayController {
public:
    ReplayController(ControlContext& context, PlayController& playing, const RecordStore& store)
        : context_{context}, state_{context.state}, play_{playing}, store_{store} {}

    void revisit(PastRunChoice which);

    /// Does an action as it is meant in a replay. One that leaves the maze ends the replay.
    /// False if the action is still to be done.
    bool take(Action action);

    /// Puts back what was set aside, if anything was.
    void end();

    /// Shows the moves that are due.
    void advance();
    std::optional<Millis> delay() const;

private:
    struct Reel {
        Document set_aside;
        Mover mover;
        RunLog log;
        Millis began{};  ///< When the speed was last set, or the replay resumed.
        Millis from{};   ///< The run's time then.
    };

    void put_back();
    void remind();
    void watch(Document past);
    void race(Document past);
    void toggle_pause();
    void step(bool forward);
    void change_speed(bool faster);
    void rewind_to(std::size_t moves);
    void show_next_move();
    void resume();
    bool is_at_end() const { return state_.replay->moves_shown == state_.replay->moves; }
    Millis run_time() const;

    ControlContext& context_;
    GameState& state_;
    PlayController& play_;
    const RecordStore& store_;
    std::optional<Reel> reel_;
};

}  // namespace smartmaze
