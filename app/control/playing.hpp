#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

/// Moves the walkers, and keeps the timer and the result.
class Playing {
public:
    explicit Playing(Desk& desk) : desk_{desk}, state_{desk.state} {}

    void walk(Direction direction, Stride stride);
    void step_back();
    void teleport(Cell cell);

    /// Teleports to a visited cell, or walks along a corridor to one that is not.
    void click(Cell cell);

    void to_last_junction();
    void choose_teleport();
    void add_bookmark();
    void ready_pass();
    void toggle_pause();
    void toggle_solution();
    void restart();

    /// Works out the result of a finished run that has none, such as one that was opened.
    void settle();

private:
    Outcome apply(Move move);
    void tell(const Outcome& outcome);

    Desk& desk_;
    State& state_;
    std::optional<std::uint64_t> unscored_revision_;  ///< The player cancelled its scoring.
};

}  // namespace smartmaze
