#pragma once

#include <wx/event.h>
#include <wx/weakref.h>
#include "view/dialogs/dialogs.hpp"
#include "view/dialogs/message_boxes.hpp"
#include "view/presenter.hpp"
#include "view/window/main_window.hpp"

namespace smartmaze {

/// The Presenter of the real window: it shows state in the window and asks questions in dialogs.
class WindowPresenter : public Presenter {
public:
    WindowPresenter(MainWindow& window, const GameState& state, IntentHandler report);

    void play(const Sounds& sounds) override { window_.play(sounds); }
    void refresh() override { window_.refresh(); }
    void present(const Reply& reply) override { window_.present(reply); }
    void perform(Action action) override;
    std::optional<BookOutput> ask_book(BookForm& form) override {
        return ask_for_book(context(), form,
                            [this](const std::string& text) { window_.announce(text); });
    }
    bool print(const Book& book) override { return print_book(context(), book); }
    void dismiss_dialogs() override;
    void wake_in(std::optional<Millis> delay) override { window_.wake_in(delay); }
    void wake_from_any_thread() override;
    void wait_for(const std::string& what, std::future<void>& work, Progress& progress) override;

    void show_analysis(const Analysis& analysis, const HeatMap& map) override {
        smartmaze::show_analysis(context(), analysis, map);
    }
    void alert(const std::string& text) override {
        show_message(window_.topmost(), tr("SmartMaze"), text, true);
    }
    bool confirm(const std::string& question, const std::string& go_on) override {
        return ask_to_go_on(window_.topmost(), question, go_on);
    }
    std::optional<bool> ask_to_save() override { return ask_whether_to_save(&window_); }
    bool ask(FormSpec& spec) override { return show_form(context(), spec); }
    std::optional<Point> ask_place(const std::vector<NamedPlace>& places, Point here) override {
        return ask_for_place(context(), places, here);
    }
    std::optional<std::size_t> ask_history_position() override {
        return ask_for_history_position(context());
    }
    bool confirm_outline(const Maze& sheet) override {
        return ask_to_use_outline(context(), sheet);
    }
    std::optional<CheckAnswer> show_picture_check(const PictureCheck& check) override {
        return smartmaze::show_picture_check(
            context(), check, [this](const std::string& text) { window_.announce(text); });
    }
    std::optional<Solver> show_comparison(std::span<const SolverResult> results) override {
        return smartmaze::show_comparison(context(), results);
    }
    std::optional<ExportChoice> ask_export() override { return ask_for_export(context()); }
    std::optional<std::string> ask_file_to_open(const FileType& type) override;
    std::optional<PastRunChoice> ask_past_run() override { return ask_for_past_run(context()); }
    std::optional<std::string> ask_file_to_write(const FileType& type,
                                                 const std::string& name) override;
    std::optional<Intent> show_world_map() override { return ask_on_world_map(context(), report_); }
    bool browse_gallery() override { return smartmaze::browse_gallery(context(), report_); }

    ClipboardContent read_clipboard() override;
    bool write_clipboard(const std::string& text) override;
    GreyPicture render_text(const std::string& text) override;

private:
    /// A dialog belongs to the latest one that is open, or else to the window.
    DialogContext context() const { return {window_.topmost(), state_}; }

    MainWindow& window_;
    const GameState& state_;
    IntentHandler report_;

    // A network's thread can outlive the window, so it calls on this instead.
    wxEvtHandler relay_;
    wxWeakRef<wxEvtHandler> window_if_alive_;
};

}  // namespace smartmaze
