#include "view/controls/form_layout.hpp"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "view/platform/platform.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

/// On Windows, Tab would pass over one that is read-only, and so would a screen reader.
class TextField : public wxTextCtrl {
public:
    using wxTextCtrl::wxTextCtrl;

    bool AcceptsFocusFromKeyboard() const override { return true; }
};

}  // namespace

FormLayout::FormLayout(wxWindow* parent)
    : parent_{parent}, gap_{parent->FromDIP(4)}, grid_{new wxGridBagSizer{0, 2 * gap_}} {
    // The gap above a row is its own border, so that a hidden row takes no room.
    grid_->SetEmptyCellSize({0, 0});
    grid_->SetCols(2);
    grid_->AddGrowableCol(1);
}

wxChoice* FormLayout::choice(const Label& label, const std::vector<std::string>& options,
                             int chosen) {
    wxArrayString texts;
    for (const std::string& option : options) texts.push_back(wx(option));

    begin(label);
    auto* const control = new wxChoice{parent_, wxID_ANY, wxDefaultPosition, wxDefaultSize, texts};
    control->SetSelection(chosen);
    track_focus_of_choice(control);
    describe(control, label);
    finish(control);
    return control;
}

wxCheckBox* FormLayout::check(const Label& label, bool on) {
    auto* const control = new wxCheckBox{parent_, wxID_ANY, wx(label.name)};
    control->SetValue(on);
    control->SetMinSize({wxDefaultCoord, std::max(control->GetBestSize().y, parent_->FromDIP(24))});
    describe(control, label);
    wide({control});
    return control;
}

wxSpinCtrl* FormLayout::number(const Label& label, int value) {
    begin(label);
    wxSpinCtrl* const control = make_number(parent_, label, value);
    finish(control);
    return control;
}

wxTextCtrl* FormLayout::text(const Label& label, const std::string& value, long style) {
    begin(label);
    auto* const control =
        new TextField{parent_, wxID_ANY, wx(value), wxDefaultPosition, wxDefaultSize, style};
    describe(control, label);
    finish(control);
    return control;
}

std::array<wxSpinCtrl*, 2> FormLayout::point(const Label& label, Point value) {
    const Label x_label{tr("{0} x", label.name), label.help};
    const Label y_label{tr("{0} y", label.name), label.help};
    return {number(x_label, value.x), number(y_label, value.y)};
}

wxSpinCtrl* FormLayout::floor(const Label& label, Point value) {
    return number({tr("{0} floor", label.name), tr("Floors count from 1.")}, value.floor);
}

void FormLayout::begin(const Label& label) {
    auto* const name = new wxStaticText{parent_, wxID_ANY, wx(label.name)};
    // On a page that is not shown yet, GTK measures a label in the default font.
    name->SetMinSize(name->GetTextExtent(wx(label.name)) + wxSize{2, 2});
    grid_->Add(name, {row_, 0}, wxDefaultSpan, wxALIGN_CENTER_VERTICAL | wxTOP, gap_above());
    labels_.push_back(label);
}

void FormLayout::finish(wxWindow* control, wxWindow* beside) {
    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    row->Add(control, wxSizerFlags{1}.CentreVertical());
    if (beside != nullptr) row->Add(beside, wxSizerFlags{}.Expand().Border(wxLEFT, gap_));
    place(row, 1);
}

void FormLayout::wide(const std::vector<wxWindow*>& controls) {
    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    for (wxWindow* const control : controls) {
        row->Add(control, wxSizerFlags{1}.Expand().Border(wxLEFT, row->IsEmpty() ? 0 : gap_));
        labels_.push_back({control->GetName().utf8_string(), control->GetHelpText().utf8_string()});
    }
    place(row, 0);
}

void FormLayout::place(wxSizer* row, int column) {
    grid_->Add(row, {row_, column}, {1, 2 - column}, wxEXPAND | wxTOP, gap_above());
    ++row_;
}

}  // namespace smartmaze
