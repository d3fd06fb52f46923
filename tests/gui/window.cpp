#include "tests/gui/window.hpp"

#include <wx/app.h>

#include <catch2/catch_session.hpp>

#include "view/dialogs/dialog.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"

namespace smartmaze::test {

using namespace std::chrono_literals;

void post_to_ui(const std::function<void()>& work) {
    wxTheApp->CallAfter(work);
}

bool eventually(const std::function<bool()>& condition) {
    for (const auto deadline = std::chrono::steady_clock::now() + 20s; !on_ui(condition);) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

Window::Window(Language language, Launch launch) {
    if (launch != Launch::first) write_returning_settings(folder);
    on_ui([&] {
        game_window_.emplace(GameWindow::Launch{.data_folder = folder.path(),
                                                .language = language,
                                                .with_voice = launch == Launch::with_voice});
        Register();
    });
    REQUIRE(eventually([&] {
        return !state().messages.log.empty() && frame().IsActive() && frame().canvas().HasFocus();
    }));
}

Window::~Window() {
    for (int tries = 0; tries < 10 && on_ui([&] { return dialog() != nullptr; }); ++tries) {
        press("Esc");
        std::this_thread::sleep_for(300ms);
    }
    on_ui([&] { frame().Close(true); });
    eventually([] { return wxTopLevelWindows.empty(); });
    on_ui([&] {
        Unregister();
        game_window_.reset();
    });
}

void Window::report(const Intent& intent) const {
    const auto taken = std::make_shared<std::promise<void>>();
    on_ui([&] {
        frame().report_later()(intent);
        frame().CallAfter([taken] { taken->set_value(); });
    });
    taken->get_future().wait();
}

void Window::walk_to_goal() const {
    const Maze maze = on_ui([&] { return state().maze(); });
    const Route route = solve(maze);
    for (std::size_t i = 1; i < route.size(); ++i)
        report(Go{maze.exits(route[i - 1]).to(route[i])->direction});
}

std::string Window::answer_to(std::string_view key) const {
    const auto said = on_ui([&] { return state().messages.log.size(); });
    press(key);
    INFO("the key was " << key);
    REQUIRE(eventually([&] { return state().messages.log.size() > said; }));
    return on_ui([&] { return state().messages.log.back(); });
}

void Window::choose_file(std::string_view key, const std::string& path) const {
    const auto said = on_ui([&] { return state().messages.log.size(); });
    press(key);
    REQUIRE(eventually([&] { return dialog() != nullptr && !frame().IsActive(); }));

    // The system's dialog does not tell when it is ready for keys, or has finished completing them.
    std::this_thread::sleep_for(1500ms);
    press("Ctrl+A");
    for (const char c : path) {
        type({&c, 1});
        std::this_thread::sleep_for(30ms);
    }
    std::this_thread::sleep_for(500ms);
    press("Enter");
    REQUIRE(eventually(
        [&] { return state().messages.log.size() > said && frame().canvas().HasFocus(); }));
}

int Window::Enter(wxDialog* dialog) {
    if (dismisses_system_dialogs && dynamic_cast<Dialog*>(dialog) == nullptr) return wxID_CANCEL;
    dialogs_.push_back(dialog);
    return wxID_NONE;
}

void Window::Exit(wxDialog* dialog) {
    std::erase(dialogs_, dialog);
}

}  // namespace smartmaze::test

int main(int argc, char** argv) {
    int no_arguments = 1;
    wxApp::SetInstance(new wxApp);
    if (!wxEntryStart(no_arguments, argv)) return 1;
    wxTheApp->SetExitOnFrameDelete(false);

    auto status = std::async(std::launch::async, [&] {
        smartmaze::test::on_ui([] {});
        const int failures = Catch::Session{}.run(argc, argv);
        smartmaze::test::post_to_ui([] { wxTheApp->ExitMainLoop(); });
        return failures;
    });
    wxTheApp->OnRun();
    const int failures = status.get();
    wxEntryCleanup();
    return failures;
}
