#pragma once

#include <optional>
#include <string>

namespace smartmaze {

// What wxWidgets does not tell of menus and of the system's own dialogs, and a way to work them.
// Each platform has its own file.

struct MenuFocus {
    std::string name;  ///< Empty while nothing is highlighted.
    bool is_ticked = false;
    bool is_enabled = true;
    bool has_submenu = false;
};

/// The highlighted item, while a menu is open. On GTK a drop-down list is a menu too.
std::optional<MenuFocus> menu_focus();

struct WindowFocus {
    std::string title;
    std::string control;  ///< The name or the text of what has the focus.
};

/// None unless one of this program's windows is the active one.
std::optional<WindowFocus> active_window_focus();

enum class NavigationKey { up, right, down, left, enter, space, escape, tab, back_tab, menu };

/// Sends a key to the active window or its open menu, as if it had been typed.
void send_key(NavigationKey key);

}  // namespace smartmaze
