#include "app/desktop/game_window.hpp"

#include <wx/datetime.h>

#include "view/platform/platform.hpp"
#include "view/text/translate.hpp"
#include "view/window/main_window.hpp"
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
    : state_{initial_state()},
      window_{new MainWindow{state_,
                             {.report = [this](const Intent& intent) { game_.handle(intent); },
                              .wake = [this] { game_.wake(); },
                              .may_quit = [this] { return game_.may_quit(); }}}},
      presenter_{*window_, state_, [this](const Intent& intent) { game_.handle(intent); }},
      game_{state_, presenter_, launch.data_folder, {steady_time, local_time}} {
    if (launch.language) use_language(*launch.language);
    state_.system_theme = system_theme();
    Register();

    window_->refresh();
    window_->canvas().SetFocus();
    window_->expect_focus();
    window_->CallAfter([this, file = launch.file] { game_.start(file); });
    window_->Show();
}

int GameWindow::Enter(wxDialog* /*dialog*/) {
    game_.interrupt();
    return wxID_NONE;
}

void GameWindow::Exit(wxDialog* /*dialog*/) {
    window_->expect_focus();
}

}  // namespace smartmaze
