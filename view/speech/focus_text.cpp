#include "view/speech/focus_text.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/radiobox.h>
#include <wx/slider.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>
#include <algorithm>

#include "view/platform/native_focus.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

std::string chosen_in(const wxItemContainerImmutable& items, int index) {
    if (index == wxNOT_FOUND) return {};
    return tr("{0}, {1} of {2}", items.GetString(static_cast<unsigned>(index)).utf8_string(),
              index + 1, items.GetCount());
}

std::string current_row(const wxListCtrl& table) {
    const long row = table.GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_FOCUSED);
    std::vector<std::string> cells;
    for (int column = 0; row != -1 && column < table.GetColumnCount(); ++column)
        cells.push_back(table.GetItemText(row, column).utf8_string());
    return clauses(cells);
}

void describe_kind_and_value(const wxWindow* control, FocusText& focus) {
    const auto is = [&](const std::string& kind, std::string value) {
        focus.name = clauses({focus.name, kind});
        focus.value = std::move(value);
    };
    if (dynamic_cast<const wxAnyButton*>(control) != nullptr) return is(tr("button"), {});
    if (const auto* box = dynamic_cast<const wxCheckBox*>(control))
        return is(tr("check box"), box->GetValue() ? tr("ticked") : tr("not ticked"));
    if (const auto* choice = dynamic_cast<const wxChoice*>(control))
        return is(tr("list"), chosen_in(*choice, choice->GetCurrentSelection()));
    if (const auto* list = dynamic_cast<const wxListBox*>(control))
        return is(tr("list"), chosen_in(*list, list->GetSelection()));
    if (const auto* radio = dynamic_cast<const wxRadioBox*>(control))
        return is(tr("list"), chosen_in(*radio, radio->GetSelection()));
    if (const auto* table = dynamic_cast<const wxListCtrl*>(control))
        return is(tr("list"), current_row(*table));
    if (const auto* slider = dynamic_cast<const wxSlider*>(control))
        return is(tr("slider"), std::to_string(slider->GetValue()));
    if (const auto* number = dynamic_cast<const wxSpinCtrl*>(control))
        return is(tr("number"), number->GetTextValue().utf8_string());
    if (const auto* pages = dynamic_cast<const wxNotebook*>(control))
        return is(
            {}, pages->GetPageText(static_cast<std::size_t>(pages->GetSelection())).utf8_string());
    if (const auto* field = dynamic_cast<const wxTextCtrl*>(control)) {
        // On Windows a line break counts as two positions, and as one character.
        focus.caret = field->GetRange(0, field->GetInsertionPoint()).length();
        is(field->IsEditable() ? tr("text field") : "", field->GetValue().utf8_string());
    }
}

/// What was typed or deleted, or else the character or the line that the caret has come to.
std::string describe_editing(const FocusText& before, const FocusText& now) {
    const wxString old_text = wx(before.value);
    const wxString text = wx(now.value);
    const std::size_t old_caret = before.caret.value_or(0);
    const std::size_t caret = now.caret.value_or(0);

    if (text.Contains("\n")) {
        const auto line_at = [&](std::size_t place) { return text.Left(place).Freq('\n'); };
        if (text == old_text && line_at(caret) == line_at(old_caret)) return {};
        return (text.Left(caret).AfterLast('\n') + text.Mid(caret).BeforeFirst('\n')).utf8_string();
    }
    if (text == old_text) return caret == old_caret ? "" : text.Mid(caret, 1).utf8_string();
    if (caret > old_caret && text.Left(old_caret) + text.Mid(caret) == old_text)
        return text.Mid(old_caret, caret - old_caret).utf8_string();
    return text.empty() ? tr("empty") : now.value;
}

}  // namespace

std::optional<FocusText> focus_text() {
    if (const auto item = menu_focus()) {
        return FocusText{.name = clauses({item->name, item->has_submenu ? tr("menu") : "",
                                          item->is_ticked ? tr("ticked") : "",
                                          item->is_enabled ? "" : tr("unavailable")})};
    }
    const auto active = active_window_focus();
    if (!active) return std::nullopt;

    const wxWindow* control = wxWindow::FindFocus();
    while (control != nullptr && control->GetHelpText().empty()) control = control->GetParent();
    if (control == nullptr) return FocusText{.window = active->title, .name = active->control};

    // The focus can come to a dialog before the dialog is active.
    const wxWindow* window = control;
    while (!window->IsTopLevel()) window = window->GetParent();
    FocusText focus{window->GetLabel().utf8_string(), control, control->GetName().utf8_string()};
    focus.help = control->GetHelpText().utf8_string();
    describe_kind_and_value(control, focus);
    return focus;
}

std::string describe_change(const FocusText& before, const FocusText& now) {
    if (now.control == before.control && now.name == before.name) {
        if (now.caret) return describe_editing(before, now);
        return now.value == before.value ? "" : now.value;
    }

    const std::string control = clauses({now.name, now.value});
    return now.help.empty() ? control : sentences({as_sentence(control), now.help});
}

}  // namespace smartmaze
