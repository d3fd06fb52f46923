#include <gtk/gtk.h>
#include <array>

#include "view/platform/native_focus.hpp"

namespace smartmaze {
namespace {

std::string text_or_empty(const char* text) {
    return text != nullptr ? text : "";
}

std::string accessible_name(GtkWidget* widget) {
    return text_or_empty(atk_object_get_name(gtk_widget_get_accessible(widget)));
}

GtkWindow* active_window() {
    GtkWindow* active = nullptr;
    GList* const windows = gtk_window_list_toplevels();
    for (const GList* each = windows; each != nullptr; each = each->next) {
        if (gtk_window_is_active(GTK_WINDOW(each->data)) != FALSE) active = GTK_WINDOW(each->data);
    }
    g_list_free(windows);
    return active;
}

/// The menu that has the keyboard.
GtkMenuShell* open_menu() {
    GtkWidget* const grab = gtk_grab_get_current();
    return grab != nullptr && GTK_IS_MENU_SHELL(grab) ? GTK_MENU_SHELL(grab) : nullptr;
}

/// The innermost, through any submenus.
GtkWidget* highlighted_item(GtkMenuShell* menu) {
    GtkWidget* const item = gtk_menu_shell_get_selected_item(menu);
    if (item == nullptr) return nullptr;
    GtkWidget* const submenu = gtk_menu_item_get_submenu(GTK_MENU_ITEM(item));
    GtkWidget* const inner =
        submenu != nullptr ? highlighted_item(GTK_MENU_SHELL(submenu)) : nullptr;
    return inner != nullptr ? inner : item;
}

}  // namespace

std::optional<MenuFocus> menu_focus() {
    GtkMenuShell* menu = open_menu();
    if (menu == nullptr) return std::nullopt;

    GtkWidget* item = highlighted_item(menu);
    if (item == nullptr && gtk_menu_shell_get_parent_shell(menu) != nullptr)
        item = highlighted_item(GTK_MENU_SHELL(gtk_menu_shell_get_parent_shell(menu)));
    if (item == nullptr) return MenuFocus{};

    const bool is_ticked = GTK_IS_CHECK_MENU_ITEM(item) &&
                           gtk_check_menu_item_get_active(GTK_CHECK_MENU_ITEM(item)) != FALSE;
    return MenuFocus{accessible_name(item), is_ticked, gtk_widget_is_sensitive(item) != FALSE,
                     gtk_menu_item_get_submenu(GTK_MENU_ITEM(item)) != nullptr};
}

std::optional<WindowFocus> active_window_focus() {
    GtkWindow* const window = active_window();
    if (window == nullptr) return std::nullopt;

    WindowFocus focus{text_or_empty(gtk_window_get_title(window)), {}};
    GtkWidget* const control = gtk_window_get_focus(window);
    if (control == nullptr) return focus;

    focus.control =
        GTK_IS_ENTRY(control) ? gtk_entry_get_text(GTK_ENTRY(control)) : accessible_name(control);
    return focus;
}

// Through GDK's own queue, which works on Wayland too.
void send_key(NavigationKey key) {
    constexpr std::array<guint, 10> symbols{
        GDK_KEY_Up,    GDK_KEY_Right,  GDK_KEY_Down, GDK_KEY_Left,         GDK_KEY_Return,
        GDK_KEY_space, GDK_KEY_Escape, GDK_KEY_Tab,  GDK_KEY_ISO_Left_Tab, GDK_KEY_F10};
    GtkWidget* const target =
        open_menu() != nullptr ? GTK_WIDGET(open_menu()) : GTK_WIDGET(active_window());
    if (target == nullptr) return;

    GdkDisplay* const display = gtk_widget_get_display(target);
    const guint symbol = symbols.at(static_cast<std::size_t>(key));
    GdkKeymapKey* keys = nullptr;
    gint count = 0;
    if (gdk_keymap_get_entries_for_keyval(gdk_keymap_get_for_display(display), symbol, &keys,
                                          &count) == FALSE)
        return;

    for (const GdkEventType type : {GDK_KEY_PRESS, GDK_KEY_RELEASE}) {
        GdkEvent* const event = gdk_event_new(type);
        event->key.window =
            GDK_WINDOW(g_object_ref(gtk_widget_get_window(gtk_widget_get_toplevel(target))));
        // wxWidgets takes a key with the time of the one before for the same event.
        event->key.time = static_cast<guint32>(g_get_monotonic_time() / 1000);
        event->key.keyval = symbol;
        event->key.hardware_keycode = static_cast<guint16>(keys[0].keycode);
        event->key.state = key == NavigationKey::back_tab ? GDK_SHIFT_MASK : 0;
        gdk_event_set_device(event, gdk_seat_get_keyboard(gdk_display_get_default_seat(display)));
        gdk_event_put(event);
        gdk_event_free(event);
    }
    g_free(keys);
}

}  // namespace smartmaze
