#include <wx/settings.h>
#include <wx/sizer.h>
#include "view/controls/keypad.hpp"
#include "view/controls/lab_panel.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/controls/side_panel.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/platform/platform.hpp"
#include "view/window/banner.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"
#include "view/window/menu_bar.hpp"

namespace smartmaze {

MainWindow::Build MainWindow::wanted_build() const {
    return {language_in_use(), state_.settings().get(Setting::text_percent)};
}

bool MainWindow::menus_are_current() const {
    return menus_built_for_.keymap == state_.settings().keymap &&
           menus_built_for_.recent_files() == state_.settings().recent_files();
}

void MainWindow::rebuild() {
    if (!built_ || built_->language != language_in_use()) announcer_->forget_message();

    const bool controls_are_current = std::exchange(built_, wanted_build()) == wanted_build();
    if (controls_are_current && menus_are_current()) return;
    build_menus();
    if (!controls_are_current) build_controls();
    refresh();
}

void MainWindow::build_controls() {
    if (side_panel_ != nullptr) {
        root_->SetSizer(nullptr);
        banner_->Destroy();
        keypad_->Destroy();
        side_panel_->Destroy();
        lab_panel_->Destroy();
    }
    const wxFont font = text_font(state_.settings());
    root_->SetFont(font);
    // GTK is slow to find the font of a window that has none set, and each paint asks for it.
    SetOwnFont(wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT));
    canvas_->SetFont(font);
    caption_->SetFont(font.Scaled(1.15F));
    sound_caption_->SetFont(font);
    banner_ = new Banner{root_, state_, report_from_control()};
    keypad_ = new Keypad{root_, state_, report_later()};
    side_panel_ = new SidePanel{root_, state_, report_from_control()};
    lab_panel_ = new LabPanel{root_, state_};
    lab_panel_->Show(state_.lab.has_value());

    auto* const canvas_row = new wxBoxSizer{wxHORIZONTAL};
    canvas_row->Add(canvas_, wxSizerFlags{1}.Expand());
    canvas_row->Add(keypad_, wxSizerFlags{}.Bottom().Border(wxLEFT | wxRIGHT));

    auto* const maze_column = new wxBoxSizer{wxVERTICAL};
    maze_column->Add(banner_, wxSizerFlags{}.Expand());
    maze_column->Add(canvas_row, wxSizerFlags{1}.Expand());
    maze_column->Add(sound_caption_, wxSizerFlags{}.Expand().Border(wxLEFT | wxTOP));
    auto* const panes = new wxBoxSizer{wxHORIZONTAL};
    panes->Add(maze_column, wxSizerFlags{1}.Expand());
    panes->Add(side_panel_, wxSizerFlags{}.Expand());
    panes->Add(lab_panel_, wxSizerFlags{}.Expand());

    auto* const all = new wxBoxSizer{wxVERTICAL};
    all->Add(panes, wxSizerFlags{1}.Expand());
    all->Add(caption_, wxSizerFlags{}.Expand().Border());
    root_->SetSizer(all);
    root_->SetSize(GetClientSize());
    root_->Layout();

    if (is_on_screen_) side_panel_->fill_page();

    // A new notebook takes the focus.
    if (IsActive()) focus_maze();
}

void MainWindow::build_menus() {
    const std::unique_ptr<wxMenuBar> old{GetMenuBar()};
    menus_built_for_ = state_.settings();
    menus_ = new MenuBar{state_, callbacks_.menu_items, callbacks_.is_allowed,
                         [this](const Intent& intent) {
                             expect_focus();
                             report_later()(intent);

                             const auto* const change = std::get_if<SetSetting>(&intent);
                             if (change != nullptr && change->setting == Setting::mode)
                                 focus_maze();
                         }};
    SetMenuBar(menus_);
    disable_accelerators(this);
}

}  // namespace smartmaze
