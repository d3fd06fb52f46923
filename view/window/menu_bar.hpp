#pragma once

#include <wx/menu.h>

#include "view/controls/bindings.hpp"

namespace smartmaze {

/// The menus, with the player's own keys and recent files as they are when it is made.
class MenuBar : public wxMenuBar {
public:
    MenuBar(const GameState& state, std::span<const MenuItem> items,
            std::function<bool(const Intent&)> is_allowed, IntentHandler report);

    /// Ticks and greys out the items.
    void refresh() { bindings_.refresh(); }
    void revert() { bindings_.revert(); }

private:
    wxMenu* menu_of(Menu which, std::span<const MenuItem> items);
    void add_action(wxMenu& menu, Action action);
    wxMenuItem* add_item(wxMenu& menu, const std::string& text, wxItemKind kind,
                         const Intent& intent);
    wxMenu* recent_files();
    wxMenu* choices(Setting setting);

    std::function<bool(const Intent&)> is_allowed_;
    Bindings bindings_;
};

}  // namespace smartmaze
