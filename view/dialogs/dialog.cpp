#include "view/dialogs/dialog.hpp"

#include <wx/button.h>
#include <wx/dcclient.h>
#include <wx/display.h>
#include <wx/listbox.h>
#include <wx/settings.h>
#include <wx/textctrl.h>

#include <wx/choice.h>
#include "view/controls/scrolled_panel.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

Dialog::Dialog(DialogContext context, const std::string& title)
    : wxDialog{context.window,    wxID_ANY,      wx(title),
               wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER},
      column_{new wxBoxSizer{wxVERTICAL}}, buttons_{new wxStdDialogButtonSizer} {
    SetFont(text_font(context.state.settings()));
    body_ = new ScrolledPanel{this};
    body_->SetSizer(column_);
}

void Dialog::add(wxSizer* sizer, int proportion) {
    column_->Add(sizer, wxSizerFlags{proportion}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
}

wxListBox* Dialog::add_list(wxSizer* sizer, const Label& label, wxSize characters) {
    wxListBox* list = nullptr;
    add_labelled(sizer, label, characters, [&] { return list = new wxListBox{body_, wxID_ANY}; });
    return list;
}

wxTextCtrl* Dialog::add_reader(wxSizer* sizer, const Label& label, wxSize characters) {
    wxTextCtrl* reader = nullptr;
    add_labelled(sizer, label, characters, [&] {
        return reader = new wxTextCtrl(body_, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                       wxTE_MULTILINE | wxTE_READONLY);
    });
    return reader;
}

bool Dialog::ask(const Label& accept) {
    // A number field takes Enter for itself.
    Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { EndModal(wxID_OK); });
    add_button(wxID_OK, accept);
    add_button(wxID_CANCEL, {tr("Cancel"), tr("Closes this window and changes nothing.")});
    return run() == wxID_OK;
}

void Dialog::show_with_close_button(const Label& dismiss) {
    add_button(wxID_CANCEL, dismiss);
    run();
}

void Dialog::show_with_close_button() {
    show_with_close_button({tr("Close"), tr("Closes this window.")});
}

void Dialog::add_labelled(wxSizer* sizer, const Label& label, wxSize characters,
                          const std::function<wxWindow*()>& make) {
    auto* const pair = new wxBoxSizer{wxVERTICAL};
    pair->Add(new wxStaticText{body_, wxID_ANY, wx(label.name)}, wxSizerFlags{}.Border(wxBOTTOM));
    wxWindow* const control = make();
    describe(control, label);

    // It can scroll by itself, so it never asks for more than the screen has.
    const wxSize screen = wxDisplay{GetParent()}.GetClientArea().GetSize();
    control->SetMinSize({std::min(characters.x * GetCharWidth(), screen.x * characters.x / 110),
                         std::min(characters.y * GetCharHeight(), screen.y * characters.y / 42)});
    pair->Add(control, wxSizerFlags{1}.Expand());
    sizer->Add(pair, wxSizerFlags{characters.x}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
}

void Dialog::add_button(wxWindowID id, const Label& label) {
    auto* const button = new wxButton{this, id, wx(label.name)};
    describe(button, label);
    if (id == wxID_OK) button->SetDefault();
    buttons_->AddButton(button);
}

int Dialog::run() {
    auto* const help = new WrappingLabel{this, 2};
    mark_as_help_line(help);
    Bind(wxEVT_CHILD_FOCUS, [this, help](wxChildFocusEvent& event) {
        CallAfter([help] { help->set_text(label_of_focus().help); });
        event.Skip();
    });
    buttons_->Realize();

    const wxSize room = wxDisplay{GetParent()}.GetClientArea().GetSize() -
                        wxSize{FromDIP(40), FromDIP(110) + GetCharHeight() * 4};
    const auto wanted = [this, room] {
        wxSize size =
            column_->GetMinSize() + wxSize{wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this), 4};
        size.IncTo({GetCharWidth() * 56, FromDIP(64)});
        size.DecTo(room);
        return size;
    };
    body_->SetMinSize(wanted());

    // GTK knows how large a field is only once it is on the screen.
    Bind(wxEVT_IDLE, [this, wanted, times = 3](wxIdleEvent& event) mutable {
        event.Skip();
        if (times == 0 || !IsActive()) return;

        --times;
        wxSize lacking = wanted() - body_->GetSize();
        if (lacking.x <= 4 && lacking.y <= 4) return;
        lacking.IncTo({0, 0});
        times = 0;
        body_->SetMinSize(wanted());
        SetSize(GetSize() + lacking);
    });

    auto* const all = new wxBoxSizer{wxVERTICAL};
    all->Add(body_, wxSizerFlags{1}.Expand());
    all->Add(help, wxSizerFlags{}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    all->Add(buttons_, wxSizerFlags{}.Expand().DoubleBorder(wxTOP | wxBOTTOM));
    SetSizerAndFit(all);
    CentreOnParent();
    (first_ != nullptr ? first_ : body_)->SetFocus();
    // GTK cannot give a drop-down list the focus until it is on the screen.
    if (auto* const first = dynamic_cast<wxChoice*>(FindFocus());
        first != nullptr && IsDescendant(first))
        CallAfter([first] { first->SetFocus(); });
    return ShowModal();
}

PicturePanel::PicturePanel(wxWindow* parent, wxSize least, Paint paint)
    : wxWindow{parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE} {
    SetMinSize(FromDIP(least));
    Bind(wxEVT_PAINT, [this, painter = std::move(paint)](wxPaintEvent&) {
        wxPaintDC dc{this};
        dc.SetFont(GetFont());
        dc.SetTextForeground(GetParent()->GetForegroundColour());
        if (GetClientSize().x > 0 && GetClientSize().y > 0) painter(dc, GetClientSize());
    });
}

}  // namespace smartmaze
