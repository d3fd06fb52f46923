#pragma once

#include "app/control/control_context.hpp"

namespace smartmaze {

/// Moves the walkers, and starts and stops the timer.
class PlayController {
public:
    /// Says whether a move may be made, and tells the player if not.
    using Referee = std::function<bool(const Move&)>;

    PlayController(ControlContext& context, Referee allows)
        : context_{context}, state_{context.state}, allows_{std::move(allows)} {}

    void walk(Direction direction, Stride stride);
    void step_back();
    void undo_move();
    void teleport(Cell cell);

    /// Teleports to a visited cell, or walks along a corridor to one that is not.
    void click(const Click& click);

    void to_last_junction();
    void choose_teleport();
    void add_bookmark();
    void ready_pass();
    void toggle_pause();
    void toggle_solution();
    void restart() { restart(state_.run().setup().options); }
    void restart(RunOptions options);

    /// Presents what came of a move.
    void tell(const Outcome& outcome);

private:
    void make(Move move);
    Outcome apply(Move move);
    void sound_surroundings();

    ControlContext& context_;
    GameState& state_;
    Referee allows_;
};

}  // namespace smartmaze
