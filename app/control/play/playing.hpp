#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

/// Moves the walkers, and starts and stops the timer.
class Playing {
public:
    /// Says whether a move may be made, and tells the player if not.
    using Referee = std::function<bool(const Move&)>;

    Playing(Desk& desk, Referee allows)
        : desk_{desk}, state_{desk.state}, allows_{std::move(allows)} {}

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
    void restart() { restart(state_.run().course().terms); }
    void restart(Terms terms);

    /// Presents what came of a move.
    void tell(const Outcome& outcome);

private:
    void make(Move move);
    Outcome apply(Move move);
    void sound_surroundings();

    Desk& desk_;
    State& state_;
    Referee allows_;
};

}  // namespace smartmaze
