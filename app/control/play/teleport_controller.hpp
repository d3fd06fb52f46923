#pragma once

#include "app/control/controller.hpp"
#include "app/control/play/play_controller.hpp"

namespace smartmaze {

/// Chooses places to teleport to, and keeps the bookmarks.
class TeleportController : Controller {
public:
    TeleportController(const GameState& state, Feedback& feedback, Prompts& prompts,
                       Dialogs& dialogs, DocumentController& documents, PlayController& play)
        : Controller{state, feedback}, prompts_{prompts}, dialogs_{dialogs},
          documents_{documents}, play_{play} {}

    void to_last_junction();
    void choose_place();
    void add_bookmark();

private:
    Prompts& prompts_;
    Dialogs& dialogs_;
    DocumentController& documents_;
    PlayController& play_;
};

}  // namespace smartmaze
