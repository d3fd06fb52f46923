#pragma once

#include "app/control/online/room_controller.hpp"

namespace smartmaze {

/// What the player asks of a room, and what a round allows them.
class RoundController {
public:
    RoundController(ControlContext& context, RoomController& meeting)
        : context_{context}, state_{context.state}, room_{meeting} {}

    /// Does an action that is for the room, or refuses one that a round forbids. False if the
    /// action is still to be done.
    bool take(Action action);

    /// Says so if the player is in a round, whose maze must stay as it is.
    bool forbids_change();

    /// In a round, sends a move that the rules allow, and says why not of any other.
    bool allows(const Move& move);

    /// False if the player may not.
    bool change_rule(Setting setting, std::int64_t value);

private:
    void ask_of_room(Action action);
    bool send(const online::Request& request);
    void start_round();
    void challenge();

    /// The text of the open maze if it is the player's own, and otherwise of a new one like it.
    std::optional<std::string> maze_for_round();
    std::optional<std::string> shared_text_of(const Document& document);

    ControlContext& context_;
    GameState& state_;
    RoomController& room_;
};

}  // namespace smartmaze
