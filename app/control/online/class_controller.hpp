#pragma once

#include "app/control/form_prompt.hpp"
#include "app/control/online/room_controller.hpp"

namespace smartmaze {

/// What a room's host does about its players and their results. Only save_results() and
/// may_lose_results() may be called outside a room.
class ClassController : Controller {
public:
    ClassController(const GameState& state, Feedback& feedback, Prompts& prompts,
                    RoomController& room)
        : Controller{state, feedback}, prompts_{prompts}, room_{room} {}

    void remove_guest();
    void rename_guest();
    void toggle_lock();
    void toggle_friendly_names();
    void toggle_projector_view();

    void save_results();
    void clear_points();
    /// False if someone who has led a class would rather keep results that are in no file.
    bool may_lose_results(Action by);

private:
    /// Adds a list of the others to the form, and returns them in its order.
    std::vector<online::Player> add_guests(FormPrompt& form, std::size_t& chosen) const;

    Prompts& prompts_;
    RoomController& room_;
    std::string saved_table_;
};

}  // namespace smartmaze
