#pragma once

#include <string>

#include "app/control/online/room_controller.hpp"
#include "app/control/play/replay_controller.hpp"

namespace smartmaze {

/// Follows a room's news: it shows each round's maze, and tells what happens. What is not urgent
/// waits for a silence, so that it never cuts off the words that a player steers by.
class RoomUpdateController {
public:
    RoomUpdateController(ControlContext& context, RoomController& meeting,
                         ReplayController& replaying)
        : context_{context}, state_{context.state}, room_{meeting}, replay_{replaying} {}

    /// Keeps the line up and the news for later, and clears the way for a round. It changes no
    /// state, so it can be called under a dialog.
    void poll();

    /// Acts on the news, which can replace the maze.
    void advance();

    std::optional<Millis> delay() const;

private:
    void act_on(const online::RoomUpdate& update);
    void tell(const online::RoomUpdate& update);
    void say_when_quiet(const std::string& words);
    void show_round();
    void take_run();
    void watch(const online::Player& rival);
    void count_down(Millis before);

    ControlContext& context_;
    GameState& state_;
    RoomController& room_;
    ReplayController& replay_;
    std::vector<online::RoomUpdate> pending_;
    std::size_t round_shown_ = 0;
    std::string deferred_text_;
    std::size_t route_length_ = 0;
    std::size_t milestones_told_ = 0;
    Millis rival_heard_at_{};
};

}  // namespace smartmaze
