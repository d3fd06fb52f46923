#pragma once

#include "app/control/online/room_controller.hpp"
#include "app/control/settings/settings_controller.hpp"
#include "app/control/task_runner.hpp"

namespace smartmaze {

/// Asks how the player wants to host or join a game, and finds those on the local network.
class RoomEntryController : Controller {
public:
    RoomEntryController(const GameState& state, Feedback& feedback,
                        std::vector<online::NearbyGame>& nearby, TaskRunner& tasks,
                        Prompts& prompts, SettingsController& settings, RoomController& room)
        : Controller{state, feedback}, nearby_{nearby}, tasks_{tasks}, prompts_{prompts},
          settings_{settings}, room_{room} {}

    void host();
    void join();

    // These ask nothing.
    void host(HostGame how);
    void join(const JoinGame& game);
    void find_games();

private:
    /// False if it was cancelled.
    bool search();
    void join_by_code();
    online::request::Create new_room(bool leads_class);

    std::vector<online::NearbyGame>& nearby_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    SettingsController& settings_;
    RoomController& room_;
    std::string room_code_;  ///< As last typed, for another try.
};

}  // namespace smartmaze
