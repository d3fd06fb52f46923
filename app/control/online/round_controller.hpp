#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"
#include "app/control/online/room_controller.hpp"

namespace smartmaze {

/// Sends the player's requests and moves to their room. Only change_rule(), why_not() and
/// send_move() may be called outside a room.
class RoundController : Controller {
public:
    RoundController(const GameState& state, Feedback& feedback, TaskRunner& tasks, Prompts& prompts,
                    DocumentController& documents, RoomController& room)
        : Controller{state, feedback}, tasks_{tasks}, prompts_{prompts},
          documents_{documents}, room_{room} {}

    /// On the open maze if the player chose it, and otherwise on a new one like it.
    void start_round();
    void send_level();
    void stop_round() { room_.send(online::request::Stop{}); }
    void give_up();
    void toggle_ready();
    void challenge();
    void answer_challenge(bool accepts);
    void say_room();
    void spell_code();

    /// False if the player may not change it, which they are told.
    bool change_rule(Setting setting, std::int64_t value);
    /// Why a round does not allow this move, if it does not.
    std::optional<std::string> why_not(const Move& move) const;
    /// Sends a move that was made, if the player is in a round.
    void send_move(const Move& move, End walker);

private:
    void start(const Document& document, std::optional<int> level);
    std::optional<Document> new_maze_like(const Document& open);
    std::optional<std::string> shared_text_of(const Document& document);

    TaskRunner& tasks_;
    Prompts& prompts_;
    DocumentController& documents_;
    RoomController& room_;
};

}  // namespace smartmaze
