#include "app/desktop/game_window.hpp"

#include <wx/datetime.h>
#include <wx/dialog.h>

#include "app/control/input/key_actions.hpp"
#include "view/platform/platform.hpp"
#include "view/text/translate.hpp"
#include "view/window/maze_canvas.hpp"

namespace smartmaze {

namespace {

LocalTime local_time() {
    const wxDateTime now = wxDateTime::Now();
    const std::chrono::year_month_day date{std::chrono::year{now.GetYear()} / (now.GetMonth() + 1) /
                                           now.GetDay()};
    return std::chrono::local_days{date} + std::chrono::hours{now.GetHour()} +
           std::chrono::minutes{now.GetMinute()};
}

}  // namespace

GameWindow::GameWindow(const Launch& launch)
    : state_{initial_state()}, window_{new MainWindow{state_, callbacks()}},
      presenter_{*window_, state_, [this](const Intent& intent) { game_.handle(intent); }},
      game_{state_, presenter_, launch.data_folder, {steady_time, local_time}} {
    if (launch.language) use_language(*launch.language);
    if (launch.with_voice) game_.use_voice_for_this_launch();
    game_.set_system_theme(system_theme());
    game_.set_screen_reader(is_screen_reader_running());
    Register();

    window_->refresh();
    window_->canvas().SetFocus();
    window_->expect_focus();
    window_->CallAfter([this, file = launch.file] { game_.start(file); });
    window_->Show();
}

MainWindow::Callbacks GameWindow::callbacks() {
    std::vector<MenuItem> menu_items;
    for (const Game::ActionRow& row : Game::action_table()) menu_items.push_back(row.item);
    return {[this](const Intent& intent) { game_.handle(intent); },
            [this] { game_.wake(); },
            [this] { return game_.may_quit(); },
            [this](const Key& key, bool in_maze) { return action_for_key(state_, key, in_maze); },
            [this](const Intent& intent) { return game_.is_allowed(intent); },
            menu_items};
}

int GameWindow::Enter(wxDialog* dialog) {
    game_.on_dialog_opening();
    window_->on_dialog_opening(dialog);
    return wxID_NONE;
}

void GameWindow::Exit(wxDialog* /*dialog*/) {
    window_->expect_focus();
}

}  // namespace smartmaze
