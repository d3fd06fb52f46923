#include <wx/listbox.h>
#include <wx/textctrl.h>

#include "view/controls/form_layout.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/text/manual.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

void show_manual(DialogContext context) {
    Dialog dialog{context, label_of(Action::manual).name};
    FormLayout form{dialog.body()};
    wxTextCtrl* const query =
        form.text({tr("Search"), tr("Leaves the topics that hold all of these words.")}, "");
    dialog.add(form.sizer());

    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    wxListBox* const list =
        dialog.add_list(row, {tr("Topics"), tr("Choose one to read.")}, {28, 24});
    wxTextCtrl* const reader =
        dialog.add_reader(row, {tr("Text"), tr("The arrow keys move through the text.")}, {72, 24});
    dialog.column()->Add(row, wxSizerFlags{1}.Expand());

    std::vector<Topic> topics;
    const auto show_topic = [&] {
        const auto index = static_cast<std::size_t>(list->GetSelection());
        reader->ChangeValue(wx(index < topics.size() ? topics[index].text : tr("Nothing found.")));
        reader->SetInsertionPoint(0);
    };
    const auto search = [&] {
        topics = search_manual(query->GetValue().utf8_string(), context.state.settings().keymap);
        list->Clear();
        for (const Topic& topic : topics) list->Append(wx(topic.title));
        if (!topics.empty()) list->SetSelection(0);
        show_topic();
    };
    query->Bind(wxEVT_TEXT, [&](wxCommandEvent&) { search(); });
    list->Bind(wxEVT_LISTBOX, [&](wxCommandEvent&) { show_topic(); });
    search();
    dialog.show_with_close_button();
}

}  // namespace smartmaze
