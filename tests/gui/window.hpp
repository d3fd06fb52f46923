#pragma once

#include <wx/modalhook.h>

#include <catch2/catch_test_macros.hpp>
#include <future>
#include <thread>

#include "app/desktop/game_window.hpp"
#include "tests/gui/keyboard.hpp"
#include "tests/support/fixtures.hpp"

/// These tests run on their own thread while the real event loop runs on the main one, so they
/// can go on typing while a modal dialog is open.
namespace smartmaze::test {

void post_to_ui(const std::function<void()>& work);

template <class Work>
auto on_ui(Work work) {
    auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    post_to_ui([task] { (*task)(); });
    return task->get_future().get();
}

/// Whether the condition, which is tested on the main thread, comes true before long.
bool eventually(const std::function<bool()>& condition);

/// The name that the platform gives a screen reader for whatever has the focus.
std::string accessible_name_of_focus();

/// The help that it gives with that name.
std::string accessible_help_of_focus();

/// The game in a real window, with a new data folder.
class Window : private wxModalDialogHook {
public:
    enum class Launch { usual, with_voice, first };

    explicit Window(Language language = Language::en, Launch launch = Launch::usual);
    ~Window() override;

    /// These are for the main thread.
    const GameState& state() const { return game_window_->state(); }
    MainWindow& frame() const { return game_window_->window(); }
    wxDialog* dialog() const { return dialogs_.empty() ? nullptr : dialogs_.back(); }

    /// As if by a menu item. It returns once the game has it, even if a dialog has opened.
    void report(const Intent& intent) const;

    void walk_to_goal() const;

    /// Presses a key and waits for the answer.
    std::string answer_to(std::string_view key) const;

    /// Presses a key that opens the system's file dialog, and types a path into it.
    void choose_file(std::string_view key, const std::string& path) const;

    ScratchFolder folder;
    std::atomic<bool> dismisses_system_dialogs = false;

private:
    int Enter(wxDialog* dialog) override;
    void Exit(wxDialog* dialog) override;

    std::optional<GameWindow> game_window_;
    std::vector<wxDialog*> dialogs_;
};

}  // namespace smartmaze::test
