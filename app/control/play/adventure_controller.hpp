#pragma once

#include "app/control/controller.hpp"
#include "app/control/play/score_controller.hpp"
#include "app/control/settings/settings_controller.hpp"

namespace smartmaze {

/// Opens the levels of the Adventure, and changes who is playing.
class AdventureController : Controller {
public:
    AdventureController(const GameState& state, Feedback& feedback, Prompts& prompts,
                        DocumentController& documents, SettingsController& settings,
                        ScoreController& scores)
        : Controller{state, feedback}, prompts_{prompts},
          documents_{documents}, settings_{settings}, scores_{scores} {}

    /// For a first launch: the first level, with the console folded away.
    void welcome();
    /// Opens the level that the player should try next.
    void resume();
    void play(int level);
    /// False if no level follows the open one.
    bool play_next();

    void set_player(std::size_t index);
    void add_player();
    void rename_player();
    void set_character(Character character);

private:
    std::optional<std::string> ask_name(const std::string& initial);

    Prompts& prompts_;
    DocumentController& documents_;
    SettingsController& settings_;
    ScoreController& scores_;
};

}  // namespace smartmaze
