#include "view/controls/lab_panel.hpp"

#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>
#include "view/controls/labelled_controls.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/pseudocode.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

LabPanel::LabPanel(wxWindow* parent, const GameState& state)
    : wxPanel{parent}, bindings_{state, {}} {
    auto* const column = new wxBoxSizer{wxVERTICAL};
    const auto add = [&](const Label& label, bool is_for_program, const auto& make) {
        auto* const name = new wxStaticText{this, wxID_ANY, wx(label.name)};
        auto* const control = make();
        describe(control, label);
        control->SetMinSize({GetCharWidth() * 44, GetCharHeight() * 11});
        column->Add(name, wxSizerFlags{}.Border());
        column->Add(control,
                    wxSizerFlags{is_for_program ? 1 : 0}.Expand().Border(wxLEFT | wxRIGHT));
        bindings_.bind(
            [&state, is_for_program] {
                return state.lab && (state.lab->program() != nullptr) == is_for_program;
            },
            [name, control](bool is_shown) {
                name->Show(is_shown);
                if (control->Show(is_shown)) update_layout(control);
            });
        return control;
    };

    wxListBox* const code =
        add({tr("Pseudocode"),
             tr("The algorithm in words. The selected line is the one that it is at.")},
            false, [this] {
                return new wxListBox{this, wxID_ANY};
            });
    bindings_.bind(
        [&state] {
            const Pseudocode shown = state.lab ? pseudocode_of(*state.lab) : Pseudocode{};
            return std::pair{shown.lines, shown.current};
        },
        [code, lines = std::vector<std::string>{}](const auto& shown) mutable {
            if (std::exchange(lines, shown.first) != lines) {
                code->Clear();
                for (const std::string& line : lines) code->Append(wx(line));
            }
            code->SetSelection(shown.second ? static_cast<int>(*shown.second) : wxNOT_FOUND);
        });

    wxTextCtrl* const output =
        add({tr("The program's messages"), tr("What it wrote to stderr.")}, true, [this] {
            return new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                  wxTE_MULTILINE | wxTE_READONLY);
        });
    bindings_.bind(
        [&state] {
            return state.lab && state.lab->program() != nullptr ? state.lab->program()->error_output
                                                                : "";
        },
        [output](const std::string& text) { output->ChangeValue(wx(text)); });

    const auto add_text = [&](int lines, const std::function<std::string()>& read) {
        auto* const paragraph = new WrappingLabel{this, lines};
        column->Add(paragraph, wxSizerFlags{}.Expand().Border());
        bindings_.bind([&state, read] { return state.lab ? read() : ""; },
                       [paragraph](const std::string& text) { paragraph->set_text(text); });
        return paragraph;
    };
    add_text(4, [&state] { return describe_step(state); })->SetFont(GetFont().Bold());
    add_text(3, [&state] { return legend_of(state.lab.value()); });
    SetSizer(column);
}

}  // namespace smartmaze
