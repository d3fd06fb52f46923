#include "view/controls/keypad.hpp"

#include <wx/button.h>
#include <wx/gbsizer.h>

#include "view/controls/labelled_controls.hpp"

namespace smartmaze {

Keypad::Keypad(wxWindow* parent, const GameState& state, IntentHandler report)
    : wxPanel{parent}, bindings_{state, std::move(report)} {
    const int side = FromDIP(52);
    auto* const grid = new wxGridBagSizer{FromDIP(3), FromDIP(3)};

    int row = 0;
    for (const Action action :
         {Action::where, Action::hint, Action::last_junction, Action::next_stride}) {
        grid->Add(make_button(this, bindings_, action), {row++, 0}, {1, 3}, wxEXPAND);
    }

    const auto add_key = [&](const std::string& face, Action action, int down, int across) {
        wxButton* const button = make_button(
            this, face, label_of(action), [this, action] { bindings_.report(KeyPress{action}); });
        button->SetFont(button->GetFont().Scaled(1.5F));
        button->SetMinSize({side, std::max(side, button->GetBestSize().y)});
        grid->Add(button, {row + down, across}, wxDefaultSpan, wxEXPAND);
    };
    add_key("↑", Action::up, 0, 1);
    add_key("←", Action::left, 1, 0);
    add_key("●", Action::confirm, 1, 1);
    add_key("→", Action::right, 1, 2);
    add_key("↓", Action::down, 2, 1);
    for (const std::size_t column : {0U, 1U, 2U}) grid->AddGrowableCol(column);
    SetSizer(grid);

    // As the window grows it moves into new space, which Wine leaves unpainted.
    Bind(wxEVT_MOVE, [this](wxMoveEvent&) { Refresh(); });
}

}  // namespace smartmaze
