#pragma once

#include "app/control/controller.hpp"
#include "app/control/online/room_controller.hpp"
#include "app/control/play/replay_controller.hpp"

namespace smartmaze {

/// Handles what happens in a room: it opens each round's maze, and announces the rest. What is not
/// urgent waits for a silence, so that it never cuts off the words that a player steers by.
class RoomUpdateController : Controller {
public:
    RoomUpdateController(const GameState& state, Feedback& feedback, Prompts& prompts,
                         RoomController& room, DocumentController& documents,
                         RunClockController& run_clock, ReplayController& replay,
                         const Clock& clock)
        : Controller{state, feedback}, prompts_{prompts}, room_{room}, documents_{documents},
          run_clock_{run_clock}, replay_{replay}, clock_{clock} {}

    /// Keeps the connection alive and queues its updates. It changes no state, so it is safe while
    /// a dialog is open. True if a round that the player is in has begun and is not shown yet.
    bool poll();
    /// Handles the queued updates, which can replace the maze or close the room.
    void advance();
    std::optional<Millis> delay() const;
    /// Those that the host has changed or removed since the last call.
    std::vector<std::string> take_withdrawn_names() { return std::exchange(withdrawn_names_, {}); }

private:
    void handle(const online::RoomUpdate& update);
    void announce(const online::RoomUpdate& update);
    void say_when_quiet(const std::string& words);
    void show_round();
    void adopt_server_run();
    void lift_fog();
    void on_partner_moved(const online::RoomUpdate& update);
    void on_rival_moved(const online::Player& rival);
    void count_down(Millis before);

    Prompts& prompts_;

    RoomController& room_;
    DocumentController& documents_;
    RunClockController& run_clock_;
    ReplayController& replay_;
    const Clock& clock_;
    std::vector<online::RoomUpdate> pending_;
    std::size_t round_shown_ = 0;
    std::string deferred_text_;
    std::vector<std::string> withdrawn_names_;
    std::size_t route_length_ = 0;
    std::size_t milestones_announced_ = 0;
    Millis rival_heard_at_{};
};

}  // namespace smartmaze
