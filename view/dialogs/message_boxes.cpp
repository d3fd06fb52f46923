#include "view/dialogs/message_boxes.hpp"

#include <wx/msgdlg.h>

#include "view/controls/labelled_controls.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

void show_message(wxWindow* parent, const std::string& title, const std::string& text,
                  bool is_warning) {
    const long icon = is_warning ? wxICON_WARNING : wxICON_INFORMATION;
    wxMessageDialog dialog{parent, wx(text), wx(title), wxOK | icon};
    dialog.SetOKLabel(wx(tr("OK")));
    dialog.ShowModal();
}

bool ask_to_go_on(wxWindow* parent, const std::string& question, const std::string& go_on) {
    wxMessageDialog dialog{parent, wx(question), wx(tr("SmartMaze")),
                           wxOK | wxCANCEL | wxICON_WARNING};
    dialog.SetOKCancelLabels(wx(go_on), wx(tr("Cancel")));
    return dialog.ShowModal() == wxID_OK;
}

std::optional<bool> ask_whether_to_save(wxWindow* parent) {
    wxMessageDialog dialog{parent, wx(tr("Save your drawing before you go?")), wx(tr("SmartMaze")),
                           wxYES_NO | wxCANCEL | wxICON_WARNING};
    dialog.SetYesNoCancelLabels(wx(label_of(Action::save).name), wx(tr("Don't save")),
                                wx(tr("Cancel")));
    const int answer = dialog.ShowModal();
    if (answer == wxID_CANCEL) return std::nullopt;
    return answer == wxID_YES;
}

void explain_focus(wxWindow* parent) {
    const Label label = label_of_focus();
    if (!label.help.empty()) show_message(parent, label.name, label.help, false);
}

}  // namespace smartmaze
