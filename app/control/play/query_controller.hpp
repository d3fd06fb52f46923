#pragma once

#include "app/control/controller.hpp"
#include "app/control/play/play_controller.hpp"

namespace smartmaze {

/// Answers the player's questions about the maze and about the cell that has the focus.
class QueryController : Controller {
public:
    QueryController(const GameState& state, Feedback& feedback, TaskRunner& tasks, Dialogs& dialogs,
                    DocumentController& documents, PlayController& play)
        : Controller{state, feedback}, tasks_{tasks}, dialogs_{dialogs},
          documents_{documents}, play_{play} {}

    void where();
    void goal() { say(narrator().goal_from(state_.focus())); }
    void ball();
    void pieces() { say(narrator().pieces_from(state_.focus())); }
    void corridors();
    void untried();
    void sonar();
    void ways();
    /// Tells what lies the way that the stick points, once for each side that it comes to.
    void look_towards(std::optional<Bearing> bearing);
    void beacon();
    void status();
    void repeat() { say(state_.messages.log.empty() ? "" : state_.messages.log.back()); }
    void hint();
    void analyse();

private:
    void hint_in_puzzle();
    /// Whether the review cursor is in fog. If so, the player is told.
    bool say_if_fogged();

    TaskRunner& tasks_;
    Dialogs& dialogs_;
    DocumentController& documents_;
    PlayController& play_;
    // A player who follows the hints stays on one route, so it is searched for only once.
    Route route_;
    std::pair<std::uint64_t, End> route_is_for_{};
    std::optional<std::pair<Cell, Direction>> looked_along_;
};

}  // namespace smartmaze
