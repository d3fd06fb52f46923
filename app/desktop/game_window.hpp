#pragma once

#include <wx/modalhook.h>

#include "app/control/game.hpp"
#include "view/window/main_window.hpp"
#include "view/window/window_presenter.hpp"

namespace smartmaze {

/// Connects the game's controllers to the real window and clock. It must outlive the window.
class GameWindow : private wxModalDialogHook {
public:
    struct Launch {
        std::string data_folder;
        std::optional<std::string> file{};
        std::optional<Language> language{};  ///< Overrides the setting for this launch only.
        bool with_voice = false;             ///< The same for the game's own voice.
    };

    explicit GameWindow(const Launch& launch);

    const GameState& state() const { return state_; }
    MainWindow& window() const { return *window_; }

    Game& game() { return game_; }

private:
    MainWindow::Callbacks callbacks();
    int Enter(wxDialog* dialog) override;
    void Exit(wxDialog* dialog) override;

    GameState state_;
    MainWindow* window_;
    WindowPresenter presenter_;
    Game game_;
};

}  // namespace smartmaze
