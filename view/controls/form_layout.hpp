#pragma once

#include <wx/gbsizer.h>

#include "view/controls/labelled_controls.hpp"

class wxCheckBox;
class wxChoice;
class wxTextCtrl;

namespace smartmaze {

/// Lays out rows of a label and its control. It makes each label just before its control, which is
/// how Windows finds the name of one that has none of its own.
class FormLayout {
public:
    explicit FormLayout(wxWindow* parent);

    wxChoice* choice(const Label& label, const std::vector<std::string>& options, int chosen);
    wxCheckBox* check(const Label& label, bool on);
    wxSpinCtrl* number(const Label& label, int value);
    wxTextCtrl* text(const Label& label, const std::string& value, long style = 0);

    /// Fields for a column and a row.
    std::array<wxSpinCtrl*, 2> point(const Label& label, Point value);

    wxSpinCtrl* floor(const Label& label, Point value);

    /// A row for a control of any other kind, which is to be made next and then given to finish().
    void begin(const Label& label);
    void finish(wxWindow* control, wxWindow* beside = nullptr);

    /// Controls that share the whole width.
    void wide(const std::vector<wxWindow*>& controls);

    wxWindow* parent() const { return parent_; }
    wxSizer* sizer() const { return grid_; }

    /// Of every control so far.
    const std::vector<Label>& labels() const { return labels_; }

private:
    void place(wxSizer* row, int column);

    int gap_above() const { return row_ == 0 ? 0 : gap_; }

    wxWindow* parent_;
    int gap_;
    wxGridBagSizer* grid_;
    int row_ = 0;
    std::vector<Label> labels_;
};

}  // namespace smartmaze
