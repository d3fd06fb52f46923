#pragma once

#include <wx/menu.h>

#include "view/controls/bindings.hpp"

namespace smartmaze {

/// The menus, with the player's own keys and recent files as they are when it is made.
class MenuBar : public wxMenuBar {
public:
    MenuBar(const GameState& state, IntentHandler report);

    /// Brings the ticks up to date.
    void refresh() { bindings_.refresh(); }
    void revert() { bindings_.revert(); }

private:
    using Sections = std::vector<std::vector<Action>>;

    wxMenu* add_menu(const std::string& title, const Sections& sections);
    wxMenu* menu_of(const Sections& sections);
    void add_action(wxMenu& menu, Action action);
    wxMenuItem* add_item(wxMenu& menu, const std::string& text, wxItemKind kind,
                         const Intent& intent);
    wxMenu* recent_files();
    wxMenu* choices(Setting setting);

    Bindings bindings_;
};

}  // namespace smartmaze
