#pragma once

#include "app/control/form_prompt.hpp"
#include "app/control/online/room_controller.hpp"
#include "app/storage/result_store.hpp"

namespace smartmaze {

/// What a room's host does about its players and their results. Only save_results() and
/// update() may be called outside a room.
class ClassroomController : Controller {
public:
    ClassroomController(const GameState& state, Feedback& feedback, Prompts& prompts,
                        RoomController& room, const std::string& data_folder)
        : Controller{state, feedback}, prompts_{prompts}, room_{room}, store_{data_folder} {}

    void remove_guest();
    void rename_guest();
    void toggle_lock();
    void toggle_friendly_names();
    void toggle_projector_view();

    /// Those of this room, or else the latest that were kept.
    void save_results();
    void clear_points();
    /// Keeps a host's results on disk when they have changed.
    void update();

private:
    /// Adds a list of the others to the form, and returns them in its order.
    std::vector<online::Player> add_guests(FormPrompt& form, std::size_t& chosen) const;

    Prompts& prompts_;
    RoomController& room_;
    ResultStore store_;
    std::string kept_table_;
};

}  // namespace smartmaze
