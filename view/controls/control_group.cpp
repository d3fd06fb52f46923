#include "view/controls/control_group.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/listbox.h>
#include <wx/panel.h>
#include <wx/radiobox.h>
#include <wx/spinctrl.h>
#include <wx/statbox.h>
#include <wx/textctrl.h>

#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialogs.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

std::string explanation_of(const std::vector<Label>& labels) {
    std::string text;
    for (const auto& [name, help] : labels) {
        if (!help.empty()) text += tr("{0}: {1}", name, help) + "\n\n";
    }
    return text;
}

}  // namespace

void ControlGroup::add(wxWindow* page, wxSizer* column, Bindings& bindings,
                       const std::string& title, const std::function<void(ControlGroup&)>& fill) {
    // On a panel of its own, or GTK would make its title a label of the next box too.
    auto* const panel = new wxPanel{page};
    auto* const sizer = new wxStaticBoxSizer{wxHORIZONTAL, panel, wx(title)};
    wxStaticBox* const box = sizer->GetStaticBox();
    ControlGroup group{box, bindings};
    fill(group);

    const Label label{tr("Help on {0}", title), tr("Explains every control in this group.")};
    wxButton* const help = make_button(
        box, "?", label, [page, &bindings, title, text = explanation_of(group.form_.labels())] {
            show_text({wxGetTopLevelParent(page), bindings.state}, title, text);
        });
    help->SetMinSize({std::max(help->GetBestSize().x, page->FromDIP(28)), help->GetMinHeight()});

    const int gap = page->FromDIP(6);
    sizer->Add(group.form_.sizer(), wxSizerFlags{1}.Border(wxALL, gap));
    sizer->Add(help, wxSizerFlags{}.Border(wxTOP | wxRIGHT, gap));
    panel->SetSizer(sizer);
    column->Add(panel, wxSizerFlags{}.Expand().Border(wxLEFT | wxRIGHT | wxTOP));
}

void ControlGroup::toggle(Action action) {
    bind_check(
        form_.check(label_of(action), false),
        [&state = state_, action] { return state.is_on(action) == true; },
        [action](bool) { return action; });
}

void ControlGroup::buttons(const std::vector<Action>& actions) {
    std::vector<wxWindow*> row;
    row.reserve(actions.size());
    for (const Action action : actions)
        row.push_back(make_button(form_.parent(), bindings_, action));
    form_.wide(row);
}

void ControlGroup::point(const Label& label, Mover what) {
    const auto read = [&state = state_, what] {
        const Maze& maze = state.maze();
        if (what == Mover::pen) return maze.grid.point(state.editor.pen);
        return maze.grid.point(what == Mover::start ? maze.start : maze.goals.front());
    };
    const auto wire = [&](wxSpinCtrl* field, int Point::*part) {
        bind_number(
            field, [read, part] { return read().*part; },
            [=](int value) {
                Point point = read();
                point.*part = value;
                return Place{what, point};
            });
    };

    const auto [x, y] = form_.point(label, read());
    wire(x, &Point::x);
    wire(y, &Point::y);
    only_if([&state = state_] { return state.maze().grid.floors() > 1; },
            [&] { wire(form_.floor(label, read()), &Point::floor); });
}

void ControlGroup::only_if(const std::function<bool()>& is_wanted,
                           const std::function<void()>& add) {
    const wxWindowList& children = form_.parent()->GetChildren();
    const auto before = static_cast<std::ptrdiff_t>(children.size());
    add();

    std::vector<wxWindow*> added{children.begin(), children.end()};
    added.erase(added.begin(), added.begin() + before);
    show_only_if(is_wanted, added);
}

void ControlGroup::all_only_if(const std::function<bool()>& is_wanted) {
    show_only_if(is_wanted, {form_.parent()->GetParent()});
}

void ControlGroup::show_only_if(const std::function<bool()>& is_wanted,
                                const std::vector<wxWindow*>& windows) {
    bindings_.bind(is_wanted, [windows](bool wanted) {
        bool has_changed = false;
        for (wxWindow* const window : windows) has_changed |= window->Show(wanted);
        if (has_changed) update_layout(windows.front());
    });
}

void ControlGroup::note(const std::function<std::string()>& read) {
    auto* const text = new WrappingLabel{form_.parent(), 1};
    form_.wide({text});
    bindings_.bind(read, [text](const std::string& value) { text->set_text(value); });
}

void ControlGroup::readout(const Label& label, const std::function<std::string()>& read) {
    wxTextCtrl* const field = form_.text(label, "", wxTE_READONLY);
    bindings_.bind(read, [field](const std::string& text) {
        if (field->GetValue() != wx(text)) field->ChangeValue(wx(text));
    });
}

void ControlGroup::list(const Label& label, const std::function<std::vector<std::string>()>& read,
                        const std::function<int()>& selected,
                        const std::function<Intent(std::size_t)>& select) {
    auto* const box = new wxListBox{form_.parent(), wxID_ANY};
    box->SetMinSize({1, box->GetCharHeight() * 9});
    describe(box, label);
    form_.wide({box});

    // Line by line, so that it keeps its place.
    bindings_.bind(read, [box](const std::vector<std::string>& lines) {
        while (box->GetCount() > lines.size()) box->Delete(box->GetCount() - 1);
        for (unsigned i = 0; i < lines.size(); ++i) {
            if (i == box->GetCount()) box->Append(wx(lines[i]));
            if (box->GetString(i) != wx(lines[i])) box->SetString(i, wx(lines[i]));
        }
    });
    bindings_.bind(selected, [box](int row) {
        if (box->GetSelection() != row) box->SetSelection(row);
    });
    box->Bind(wxEVT_LISTBOX, [&bindings = bindings_, select](wxCommandEvent& event) {
        if (event.GetSelection() >= 0)
            bindings.report(select(static_cast<std::size_t>(event.GetSelection())));
    });
}

void ControlGroup::seed() {
    const Label label{tr("Seed"), tr("The same seed and size give the same maze. Type one and "
                                     "press Enter.")};
    const auto read = [&state = state_] {
        if (state.typed_seed) return std::to_string(*state.typed_seed);
        return state.document().recipe ? std::to_string(state.document().recipe->seed) : "";
    };
    bind_text(form_.text(label, read(), wxTE_PROCESS_ENTER), read,
              [](std::string text, bool by_enter) {
                  return TypeSeed{std::move(text), by_enter};
              });
}

void ControlGroup::mover() {
    const Label label{tr("Keys move"), tr("Walk from the start, from the goal, or from both until "
                                          "they meet. The pen draws.")};
    const std::array choices{wx(tr("Start")), wx(tr("Goal")), wx(tr("Pen"))};
    auto* const radio = new wxRadioBox(form_.parent(), wxID_ANY, wx(label.name), wxDefaultPosition,
                                       wxDefaultSize, choices.size(), choices.data());
    describe(radio, label);
    form_.wide({radio});

    radio->Bind(wxEVT_RADIOBOX, [&bindings = bindings_](wxCommandEvent& event) {
        bindings.report(SetMover{static_cast<Mover>(event.GetSelection())});
    });
    bindings_.bind([&state = state_] { return static_cast<int>(state.documents.mover); },
                   [radio](int chosen) {
                       if (radio->GetSelection() != chosen) radio->SetSelection(chosen);
                   });
}

void ControlGroup::bind_number(wxSpinCtrl* field, const std::function<int()>& read,
                               const std::function<Intent(int)>& intent) {
    const auto commit = [&bindings = bindings_, field, read, intent](wxCommandEvent&) {
        if (field->GetValue() != read()) bindings.report(intent(field->GetValue()));
    };
    field->Bind(wxEVT_SPINCTRL, commit);
    field->Bind(wxEVT_TEXT_ENTER, commit);
    bindings_.bind(read, [field](int value) {
        if (field->GetValue() != value) field->SetValue(value);
    });
}

void ControlGroup::bind_text(wxTextCtrl* field, const std::function<std::string()>& read,
                             const std::function<Intent(std::string, bool)>& intent) {
    const auto commit = [&bindings = bindings_, field, intent](bool by_enter) {
        if (!by_enter && !field->IsModified()) return;
        field->DiscardEdits();
        bindings.report(intent(field->GetValue().utf8_string(), by_enter));
    };
    field->Bind(wxEVT_TEXT_ENTER, [commit](wxCommandEvent&) { commit(true); });
    field->Bind(wxEVT_KILL_FOCUS, [commit](wxFocusEvent& event) {
        commit(false);
        event.Skip();
    });
    bindings_.bind(read, [field](const std::string& text) {
        if (field->GetValue() != wx(text)) field->ChangeValue(wx(text));
    });
}

void ControlGroup::bind_check(wxCheckBox* box, const std::function<bool()>& read,
                              const std::function<Intent(bool)>& intent) {
    box->Bind(wxEVT_CHECKBOX, [&bindings = bindings_, intent](wxCommandEvent& event) {
        bindings.report(intent(event.IsChecked()));
    });
    bindings_.bind(read, [box](bool on) { box->SetValue(on); });
}

}  // namespace smartmaze
