#pragma once

#include <wx/event.h>
#include <wx/weakref.h>
#include "view/painting/worksheet.hpp"
#include "view/presenter.hpp"

namespace smartmaze {

class MainWindow;

/// The Presenter of the real window: it shows state in the window and asks questions in dialogs.
class WindowPresenter : public Presenter {
public:
    WindowPresenter(MainWindow& window, const GameState& state, IntentHandler report);

    void refresh() override;
    void present(const Reply& reply) override;
    void perform(Action action) override;
    void focus_maze() override;
    bool print() override;
    void dismiss_dialogs() override;
    void wake_in(std::optional<Millis> delay) override;
    void wake_from_any_thread() override;
    void wait_for(const std::string& what, std::future<void>& work, Progress& progress) override;

    void show_analysis(const Analysis& analysis, const HeatMap& map) override;
    void alert(const std::string& text) override;
    bool confirm(const std::string& question, const std::string& go_on) override;
    std::optional<bool> ask_to_save() override;
    bool ask(FormSpec& spec) override;
    std::optional<Point> ask_place(const std::vector<NamedPlace>& places, Point here) override;
    std::optional<std::size_t> ask_history_position() override;
    std::optional<ExportChoice> ask_export() override;
    std::optional<std::string> ask_file_to_open(FileKind kind) override;
    std::optional<PastRunChoice> ask_past_run() override;
    std::optional<std::string> ask_file_to_write(const FileType& type,
                                                 const std::string& name) override;
    bool browse_gallery() override;

    ClipboardContent read_clipboard() override;
    bool write_clipboard(const std::string& text) override;
    GreyPicture render_text(const std::string& text) override;

private:
    MainWindow& window_;
    const GameState& state_;
    IntentHandler report_;
    WorksheetOptions worksheet_;

    // A network's thread can outlive the window, so it calls on this instead.
    wxEvtHandler relay_;
    wxWeakRef<wxEvtHandler> window_if_alive_;
};

}  // namespace smartmaze
