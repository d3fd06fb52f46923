#include "view/window/main_window.hpp"

#include <wx/cshelp.h>
#include <wx/display.h>
#include <wx/filename.h>
#include <wx/icon.h>
#include <wx/imagpng.h>
#include <wx/msgdlg.h>
#include <wx/mstream.h>
#include <wx/notebook.h>
#include <wx/spinctrl.h>
#include <wx/textentry.h>

#include "model/text_utils.hpp"
#include "view/controls/keypad.hpp"
#include "view/controls/lab_panel.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/controls/side_panel.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/dialogs/message_boxes.hpp"
#include "view/embedded_files.hpp"
#include "view/platform/key_names.hpp"
#include "view/platform/platform.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/narrator.hpp"
#include "view/text/translate.hpp"
#include "view/window/banner.hpp"
#include "view/window/maze_canvas.hpp"
#include "view/window/menu_bar.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// Until the audio device is stopped. A Bluetooth headset loses the first cue after that.
constexpr int quiet_after_ms = 30'000;

wxIcon load_icon() {
    const std::string_view png = embedded_file("icon.png");
    wxMemoryInputStream stream{png.data(), png.size()};
    wxImage image;
    wxPNGHandler{}.LoadFile(&image, stream);
    wxIcon icon;
    icon.CopyFromBitmap(wxBitmap{image});
    return icon;
}

}  // namespace

MainWindow::MainWindow(const GameState& state, Callbacks callbacks)
    : wxFrame{nullptr, wxID_ANY, "SmartMaze"}, state_{state}, callbacks_{std::move(callbacks)},
      root_{new wxPanel{this}}, canvas_{new MazeCanvas{root_, state, callbacks_.report}},
      caption_{new WrappingLabel{root_, 1}}, sound_caption_{new WrappingLabel{root_, 1}},
      voice_{state, canvas_, [this] { report_later()(VoiceMissing{}); }},
      announcer_{std::make_unique<Announcer>(canvas_, caption_, voice_, state.settings())},
      mixer_{state.settings()}, gamepad_{canvas_, report_later(),
                                         [this](const Key& key) { press(key, true); }} {
    // Controls keep their help text there. wxWidgets owns it.
    delete wxHelpProvider::Set(new wxSimpleHelpProvider);
    // GTK's clipboard hands pictures over as PNG.
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) wxImage::AddHandler(new wxPNGHandler);
    SetIcon(load_icon());
    SetMinSize(FromDIP(wxSize{720, 480}));

    // On a small screen the game takes all of it.
    const wxSize wanted = FromDIP(wxSize{1280, 860});
    const wxSize screen = wxDisplay{}.GetClientArea().GetSize();
    SetSize(std::min(wanted.x, screen.x), std::min(wanted.y, screen.y));
    Centre();
    if (screen.y < wanted.y) Maximize();
    set_first_size(this);
    bind_events();
}

MainWindow::~MainWindow() {
    // The children send events as they go, and those must not find the members gone.
    DestroyChildren();
}

void MainWindow::bind_events() {
    Bind(wxEVT_CHAR_HOOK, &MainWindow::on_key, this);
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        // A dialog lives on the stack, and must not be deleted with the window.
        if (event.CanVeto() && (topmost() != this || !callbacks_.may_quit())) return event.Veto();
        is_closing_ = true;
        wake_timer_.Stop();
        event.Skip();
    });
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        report_later()(SetSystemTheme{system_theme()});
        event.Skip();
    });
    // No event tells of Windows' dark mode or of a screen reader, so look on coming back.
    Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
        if (event.GetActive() && system_theme() != state_.preferences.system_theme)
            report_later()(SetSystemTheme{system_theme()});
        if (event.GetActive() && is_screen_reader_running() != state_.preferences.has_screen_reader)
            report_later()(SetScreenReader{!state_.preferences.has_screen_reader});
        CallAfter([this] { play({}); });  // the continuous sounds stop behind other windows
        event.Skip();
    });
    Bind(wxEVT_CHILD_FOCUS, [this](wxChildFocusEvent& event) {
        CallAfter(&MainWindow::refresh);
        event.Skip();
    });
    canvas_->Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
        pointer_at_key_.reset();
        event.Skip();
    });
    Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
        // GTK gives the focus to the page's first control after this event.
        CallAfter([this] {
            if (is_mouse_in_use()) focus_maze();
        });
        event.Skip();
    });

    for (wxWindow* const target : std::initializer_list<wxWindow*>{this, canvas_}) {
        target->DragAcceptFiles(true);
        target->Bind(wxEVT_DROP_FILES, [this](wxDropFilesEvent& event) {
            if (event.GetNumberOfFiles() > 0)
                report_later()(OpenFile{event.GetFiles()->utf8_string()});
        });
    }
    // The maze comes first at a launch, and the side panel's page and the sound just after it.
    canvas_->Bind(wxEVT_PAINT, [this](wxPaintEvent& event) {
        if (!std::exchange(is_on_screen_, true)) {
            CallAfter([this] { side_panel_->fill_page(); });
            CallAfter([this] {
                mixer_.prepare();
                refresh();
                play({});
            });
        }
        event.Skip();
    });

    wake_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { callbacks_.wake(); });
    quiet_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { mixer_.rest(); });
}

void MainWindow::play(const Sounds& sounds) {
    if (!is_on_screen_) return;

    // In a dialog, sounds are samples to compare.
    if (!sounds.empty() && topmost() != this) mixer_.cut_off();
    mixer_.play(sounds);
    Sounds loops = continuous_sounds(state_);
    std::ranges::copy(ambience_of(state_), std::back_inserter(loops));
    mixer_.loop(IsActive() ? loops : Sounds{});
    if (state_.settings().get<bool>(Setting::rumble)) gamepad_.rumble(sounds);
    if (!sounds.empty()) quiet_timer_.StartOnce(quiet_after_ms);
}

void MainWindow::refresh() {
    if (!built_) {
        rebuild();
    } else if (built_ != wanted_build() || !menus_are_current()) {
        CallAfter(&MainWindow::rebuild);
    }
    const auto world = state_.level() ? std::optional{world_of(*state_.level()).id} : std::nullopt;
    if (is_on_screen_ && mixer_.update_music({state_.media.music_file, world, state_.listens()}))
        quiet_timer_.StartOnce(quiet_after_ms);
    voice_.refresh();

    // The frame goes out first. The labels can wait for the system's next round of painting.
    canvas_->refresh();
    canvas_->Update();

    update_title();
    banner_->refresh();
    side_panel_->refresh();
    menus_->refresh();
    lab_panel_->refresh();
    if (!state_.lab && lab_panel_->IsDescendant(FindFocus())) focus_maze();
    if (lab_panel_->Show(state_.lab.has_value())) update_layout(lab_panel_);
    const bool has_console = state_.shows_console();
    if (!has_console && side_panel_->IsDescendant(FindFocus())) focus_maze();
    if (side_panel_->Show(has_console)) update_layout(side_panel_);
    if (keypad_->Show(state_.settings().get<bool>(Setting::keypad))) update_layout(keypad_);
    announcer_->describe_cell(narrator_for(state_).position(state_.focus()));
}

void MainWindow::present(const Reply& reply) {
    if (reply.focuses_maze) focus_maze();
    if (!reply.aloud.empty()) voice_.say(reply.aloud);
    if (reply.text.empty() && reply.sounds.empty()) return;

    caption_sounds(reply.sounds);
    if (reply.text.empty()) return;

    // A level's story and tip are in the banner already.
    std::string caption = reply.text;
    const BannerText& banner = state_.messages.banner;
    if (const auto at = caption.find(banner.text);
        banner.kind == BannerText::Kind::level && !banner.text.empty() && at != std::string::npos)
        caption = sentences({std::string{trimmed(caption.substr(0, at))},
                             std::string{trimmed(caption.substr(at + banner.text.size()))}});
    caption_->set_text(caption);
    announcer_->announce(sentences({reply.unwritten, reply.text}));
}

void MainWindow::caption_sounds(const Sounds& sounds) {
    const std::string caption =
        sentences({caption_of(sounds), caption_of(continuous_sounds(state_))});
    sound_caption_->set_text(caption.empty() ? "" : "♪ " + caption);
}

void MainWindow::wake_in(std::optional<Millis> delay) {
    if (delay) {
        wake_timer_.StartOnce(static_cast<int>(delay->count()));
    } else {
        wake_timer_.Stop();
    }
}

void MainWindow::wake_now() const {
    if (!is_closing_) callbacks_.wake();
}

void MainWindow::on_dialog_opening(wxWindow* dialog) {
    if (const auto* const box = dynamic_cast<wxMessageDialogBase*>(dialog); box && voice_.is_on())
        voice_.expect_message_box(box->GetMessage().utf8_string());
    if (dynamic_cast<Dialog*>(dialog) == nullptr) return;

    dialog->Bind(wxEVT_CHAR_HOOK, [this, dialog](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_CONTROL) voice_.hush();
        const auto key = key_of(event);
        const auto action = key ? callbacks_.action_for_key(*key, false) : std::nullopt;
        if (action == Action::voice) return report_later()(*action);
        if (action != Action::explain) return event.Skip();
        dialog->CallAfter([dialog] { explain_focus(dialog); });
    });
}

wxWindow* MainWindow::topmost() {
    wxWindow* top = this;
    for (wxWindow* const window : wxTopLevelWindows) {
        const auto* const dialog = dynamic_cast<Dialog*>(window);
        if (dialog != nullptr && dialog->IsModal()) top = window;
    }
    return top;
}

void MainWindow::expect_focus() {
    announcer_->forget_message();
    announcer_->wait_for_focus();
}

void MainWindow::focus_maze() {
    if (canvas_->HasFocus()) return;
    announcer_->wait_for_focus();

    // Once the reply is known, so that it is read with the focus and not after an older message.
    CallAfter([this] {
        if (canvas_->HasFocus()) return;
        announcer_->announce_on_focus();
        canvas_->SetFocus();
    });
}

void MainWindow::switch_pane() {
    if (canvas_->HasFocus()) {
        pointer_at_key_ = wxGetMousePosition();
        if (state_.lab) return lab_panel_->SetFocus();
        if (side_panel_->Show()) update_layout(side_panel_);
        side_panel_->take_focus();
    } else {
        // The game is still handling the key, and would drop an intent sent from within that.
        report_later()(FocusMaze{});
    }
}

IntentHandler MainWindow::report_later() {
    return [this](const Intent& intent) { CallAfter([this, intent] { report_now(intent); }); };
}

void MainWindow::report_now(const Intent& intent) {
    callbacks_.report(intent);
    side_panel_->revert();
    menus_->revert();
}

IntentHandler MainWindow::report_from_control() {
    return [this](const Intent& intent) {
        CallAfter([this, intent, is_by_mouse = is_mouse_in_use()] {
            report_now(intent);
            if (is_by_mouse) focus_maze();
        });
    };
}

bool MainWindow::is_mouse_in_use() const {
    const wxPoint pointer = wxGetMousePosition();
    return pointer != pointer_at_key_ && dynamic_cast<wxTextEntry*>(FindFocus()) == nullptr &&
           dynamic_cast<wxSpinCtrl*>(FindFocus()) == nullptr &&
           ((side_panel_->IsShown() && side_panel_->GetScreenRect().Contains(pointer)) ||
            banner_->GetScreenRect().Contains(pointer));
}

void MainWindow::on_key(wxKeyEvent& event) {
    if (!canvas_->HasFocus() || event.GetKeyCode() == WXK_TAB)
        pointer_at_key_ = wxGetMousePosition();

    if (event.GetKeyCode() == WXK_CONTROL) voice_.hush();

    // While GTK's menu bar is open it gets the keys, though the maze keeps the focus.
    const auto key = key_of(event);
    if (!key || event.GetEventObject() == menus_ || !press(*key, canvas_->HasFocus())) event.Skip();
}

bool MainWindow::press(const Key& key, bool in_maze) {
    const auto action = callbacks_.action_for_key(key, in_maze);
    const bool is_the_systems = !action && (key == "F10" || key.starts_with("Alt+"));
    const bool is_described = state_.is_key_help_on && !is_the_systems;
    if (!action && !is_described) return false;

    // Not from within the hook, which on Windows must return before a dialog can take keys.
    CallAfter([this, intent = is_described ? Intent{DescribeKey{key}} : KeyPress{*action}] {
        // A key that was typed ahead can come in the loop of a dialog that an earlier one opened.
        if (topmost() == this && !is_closing_) callbacks_.report(intent);
    });
    return true;
}

void MainWindow::update_title() {
    const Document& document = state_.document();
    const std::string name = document.title.empty()
                                 ? wxFileName{wx(document.file)}.GetName().utf8_string()
                                 : document.title;
    const wxString title =
        wx(name.empty() ? tr("SmartMaze") : isolated(name) + " – " + tr("SmartMaze"));
    if (title != GetTitle()) SetTitle(title);
}

}  // namespace smartmaze
