#pragma once

#include <wx/dialog.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <functional>

#include "view/controls/labelled_controls.hpp"
#include "view/dialogs/dialogs.hpp"

class wxListBox;
class wxTextCtrl;

namespace smartmaze {

/// What our dialogs share: the player's text size, a body that scrolls if the screen is too small
/// for it, and help that follows the focus.
class Dialog : public wxDialog {
public:
    Dialog(DialogContext context, const std::string& title);

    /// The parent for the dialog's controls, and the column that they go in.
    wxWindow* body() const { return body_; }
    wxSizer* column() const { return column_; }
    void add(wxSizer* sizer, int proportion = 0);

    /// A list under its label, this many lines tall.
    wxListBox* add_list(wxSizer* sizer, const Label& label, wxSize characters);

    /// Read-only text, which a screen reader can walk through line by line.
    wxTextCtrl* add_reader(wxSizer* sizer, const Label& label, wxSize characters);

    /// For the focus to begin there, and not at the top.
    void begin_at(wxWindow* control) { first_ = control; }

    /// Shows it with a button that accepts and one that cancels. True if it was accepted.
    bool ask(const Label& accept);

    /// Shows it with one button, which dismisses it.
    void show_with_close_button(const Label& dismiss);
    void show_with_close_button();

private:
    void add_labelled(wxSizer* sizer, const Label& label, wxSize characters,
                      const std::function<wxWindow*()>& make);
    void add_button(wxWindowID id, const Label& label);
    int run();

    wxWindow* body_;
    wxWindow* first_ = nullptr;
    wxSizer* column_;
    wxStdDialogButtonSizer* buttons_;
};

/// A picture in a dialog. It takes no focus, since the same figures stand beside it as text.
class PicturePanel : public wxWindow {
public:
    using Paint = std::function<void(wxDC& dc, wxSize size)>;

    PicturePanel(wxWindow* parent, wxSize least, Paint paint);

    bool AcceptsFocus() const override { return false; }
};

}  // namespace smartmaze
