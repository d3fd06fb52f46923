#pragma once

#include "app/control/control_context.hpp"

namespace smartmaze {

Sound beacon_for(const GameState& state);

/// For the nearest ball, of which there must be one.
Sound sound_of_ball(const GameState& state);

/// Answers a player's questions, about the cell of whatever the keys move.
class QueryController {
public:
    explicit QueryController(ControlContext& context) : context_{context}, state_{context.state} {}

    void hint();
    void analyse();
    void ball();
    void status();
    void sonar();

private:
    ControlContext& context_;
    GameState& state_;

    // A player who follows the hints stays on one route, so it is searched for only once.
    Route route_;
    std::pair<std::uint64_t, End> route_is_for_{};
};

}  // namespace smartmaze
