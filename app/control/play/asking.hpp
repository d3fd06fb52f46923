#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

Sound beacon_for(const State& state);

/// For the nearest ball, of which there must be one.
Sound sound_of_ball(const State& state);

/// Answers a player's questions, about the cell of whatever the keys move.
class Asking {
public:
    explicit Asking(Desk& desk) : desk_{desk}, state_{desk.state} {}

    void hint();
    void analyse();
    void ball();
    void status();
    void sonar();

private:
    Desk& desk_;
    State& state_;

    // A player who follows the hints stays on one route, so it is searched for only once.
    Route route_;
    std::pair<std::uint64_t, End> route_is_for_{};
};

}  // namespace smartmaze
