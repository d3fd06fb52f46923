#pragma once

#include "view/controls/form_layout.hpp"

namespace smartmaze {

/// A titled box of controls that are bound to the game, with a "?" button that explains them all.
class ControlGroup {
public:
    /// The box is added to the column. `fill` adds its controls.
    static void add(wxWindow* page, wxSizer* column, Bindings& bindings, const std::string& title,
                    const std::function<void(ControlGroup&)>& fill);

    /// What fills a group with these settings.
    static std::function<void(ControlGroup&)> of(const std::vector<Setting>& settings);

    /// The control that suits the setting's type.
    void setting(Setting setting);
    void toggle(Action action);
    void buttons(const std::vector<Action>& actions);
    void point(const Label& label, Mover what);
    void note(const std::function<std::string()>& read);
    /// A text to read or copy.
    void readout(const Label& label, const std::function<std::string()>& read);
    /// `selected` gives the row to mark, or -1, and `select` the intent of choosing a row.
    void list(const Label& label, const std::function<std::vector<std::string>()>& read,
              const std::function<int()>& selected,
              const std::function<Intent(std::size_t)>& select);
    void seed();
    void mover();
    void contrast_warning();

    /// What `add` adds is shown only while it is wanted.
    void only_if(const std::function<bool()>& is_wanted, const std::function<void()>& add);

    /// The same for the whole box.
    void all_only_if(const std::function<bool()>& is_wanted);

    const GameState& state() const { return state_; }

private:
    ControlGroup(wxWindow* box, Bindings& bindings)
        : form_{box}, bindings_{bindings}, state_{bindings.state} {}

    void show_only_if(const std::function<bool()>& is_wanted,
                      const std::vector<wxWindow*>& windows);
    void choice(Setting setting);
    void slider(Setting setting);
    void colour(Setting setting);
    void bind_number(wxSpinCtrl* field, const std::function<int()>& read,
                     const std::function<Intent(int)>& intent);
    void bind_text(wxTextCtrl* field, const std::function<std::string()>& read,
                   const std::function<Intent(std::string, bool by_enter)>& intent);
    void bind_check(wxCheckBox* box, const std::function<bool()>& read,
                    const std::function<Intent(bool)>& intent);

    FormLayout form_;
    Bindings& bindings_;
    const GameState& state_;
};

}  // namespace smartmaze
