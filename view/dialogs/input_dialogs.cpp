// Dialogs that ask for input.

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include "view/controls/form_layout.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

void accept_on_double_click(wxListBox* list, Dialog& dialog) {
    list->Bind(wxEVT_LISTBOX_DCLICK, [&dialog](wxCommandEvent&) { dialog.EndModal(wxID_OK); });
}

}  // namespace

bool show_form(DialogContext context, FormSpec& spec) {
    Dialog dialog{context, spec.title};
    FormLayout form{dialog.body()};
    std::vector<std::function<void()>> answers;

    for (FormField& question : spec.fields) {
        if (question.choices.empty()) {
            wxTextCtrl* const field =
                form.text(question.label, question.text, question.is_read_only ? wxTE_READONLY : 0);
            if (question.is_read_only) {
                field->SetFont(field->GetFont().Scaled(2).Bold());
                field->SetMinSize(field->GetSizeFromText(wx(question.text + "  ")));
            }
            field->SelectAll();
            if (answers.size() == spec.first) dialog.begin_at(field);
            answers.emplace_back(
                [&question, field] { question.text = field->GetValue().utf8_string(); });
        } else {
            wxChoice* const list =
                form.choice(question.label, question.choices, static_cast<int>(question.chosen));
            answers.emplace_back([&question, list] {
                question.chosen = static_cast<std::size_t>(list->GetSelection());
            });
        }
    }
    dialog.add(form.sizer());

    if (!dialog.ask(spec.accept)) return false;
    for (const auto& answer : answers) answer();
    return true;
}

std::optional<Point> ask_for_place(DialogContext context, const std::vector<NamedPlace>& places,
                                   Point here) {
    Dialog dialog{context, label_of(Action::teleport).name};
    wxListBox* const list = dialog.add_list(
        dialog.column(), {tr("Places"), tr("Your bookmarks, then the places with untried exits.")},
        {56, 12});
    for (const NamedPlace& place : places) list->Append(wx(place.name));
    accept_on_double_click(list, dialog);

    FormLayout form{dialog.body()};
    const Label label{tr("Cell"), tr("Any cell that you have visited.")};
    const Point first = places.empty() ? here : places.front().point;
    const auto fields = form.point(label, first);
    wxSpinCtrl* const floor =
        context.state.maze().grid.floors() > 1 ? form.floor(label, first) : nullptr;
    dialog.add(form.sizer());

    if (!places.empty()) list->SetSelection(0);
    list->Bind(wxEVT_LISTBOX, [&](wxCommandEvent& event) {
        if (event.GetSelection() < 0) return;
        const Point point = places[static_cast<std::size_t>(event.GetSelection())].point;
        fields[0]->SetValue(point.x);
        fields[1]->SetValue(point.y);
        if (floor != nullptr) floor->SetValue(point.floor);
    });

    if (!dialog.ask({label_of(Action::teleport).name, tr("Jumps to that cell.")}))
        return std::nullopt;
    return Point{fields[0]->GetValue(), fields[1]->GetValue(),
                 floor != nullptr ? floor->GetValue() : 1};
}

std::optional<std::size_t> ask_for_history_position(DialogContext context) {
    const History& history = context.state.documents.history;
    wxArrayString lines;
    lines.push_back(wx(tr("The beginning")));
    for (std::size_t i = 0; i < history.size(); ++i) {
        const std::string line = std::to_string(i + 1) + ". " + describe(history.label(i));
        lines.push_back(wx(i < history.position() ? line : tr("{0} (undone)", line)));
    }

    Dialog dialog{context, label_of(Action::history).name};
    wxListBox* const list = dialog.add_list(
        dialog.column(), {tr("Changes"), tr("Choose the last change to keep.")}, {56, 16});
    list->Set(lines);
    list->SetSelection(static_cast<int>(history.position()));
    accept_on_double_click(list, dialog);

    const bool accepted = dialog.ask({tr("Go there"), tr("Undoes or redoes up to that change.")});
    if (!accepted || list->GetSelection() < 0) return std::nullopt;
    return static_cast<std::size_t>(list->GetSelection());
}

}  // namespace smartmaze
