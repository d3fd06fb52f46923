#include <gtk/gtk.h>
#include <wx/window.h>

#include <algorithm>
#include <utility>

#include "view/speech/screen_reader.hpp"

namespace smartmaze {
namespace {

AtkObject* accessible_of(wxWindow* window) {
    return gtk_widget_get_accessible(window->GetConnectWidget());
}

/// While no window of ours is active, as at the start, the maze will be read when one is.
bool is_focus_elsewhere(const wxWindow* maze) {
    const auto is_active = [](wxWindow* top) {
        return gtk_window_is_active(GTK_WINDOW(top->GetHandle())) != FALSE;
    };
    return !maze->HasFocus() &&
           std::any_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(), is_active);
}

/// Tab selects a field's text. If that moves the caret, Orca follows the caret and never says the
/// field's name, so the caret waits at the end, where selecting leaves it.
void park_caret(GtkWidget* entry) {
    const int end = gtk_entry_get_text_length(GTK_ENTRY(entry));
    if (gtk_widget_is_focus(entry) == FALSE &&
        gtk_editable_get_position(GTK_EDITABLE(entry)) != end) {
        gtk_editable_set_position(GTK_EDITABLE(entry), end);
    }
}

/// Null if there is no bus, or no answer soon.
GVariant* ask_bus(GDBusConnection* bus, const char* name, const char* path, const char* method,
                  const char* type) {
    constexpr int patience_ms = 500;
    if (bus == nullptr) return nullptr;
    return g_dbus_connection_call_sync(bus, name, path, name, method, nullptr, G_VARIANT_TYPE(type),
                                       G_DBUS_CALL_FLAGS_NO_AUTO_START, patience_ms, nullptr,
                                       nullptr);
}

}  // namespace

void name_for_screen_reader(wxWindow* control, const Label& label) {
    atk_object_set_name(accessible_of(control), label.name.c_str());
    atk_object_set_description(accessible_of(control), label.help.c_str());

    GtkWidget* const widget = control->GetConnectWidget();
    if (!GTK_IS_ENTRY(widget)) return;
    park_caret(widget);
    g_signal_connect(widget, "notify::cursor-position", G_CALLBACK(park_caret), nullptr);
    g_signal_connect(widget, "notify::is-focus", G_CALLBACK(park_caret), nullptr);
}

// The desktop's own flag is not set for an Orca that was started by hand. So this asks AT-SPI
// whether any program follows the focus.
bool is_screen_reader_running() {
    g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr);
    g_autoptr(GVariant) address =
        ask_bus(session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress", "(s)");
    if (address == nullptr) return false;

    const char* where = nullptr;
    g_variant_get(address, "(&s)", &where);
    const auto as_client =
        static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                          G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    g_autoptr(GDBusConnection) bus =
        g_dbus_connection_new_for_address_sync(where, as_client, nullptr, nullptr, nullptr);
    g_autoptr(GVariant) listeners =
        ask_bus(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "GetRegisteredEvents",
                "(a(ss))");
    if (bus != nullptr) g_dbus_connection_close(bus, nullptr, nullptr, nullptr);
    if (listeners == nullptr) return false;

    g_autoptr(GVariantIter) each = nullptr;
    g_variant_get(listeners, "(a(ss))", &each);
    for (const char* event = nullptr;
         g_variant_iter_next(each, "(&s&s)", nullptr, &event) != FALSE;) {
        if (g_str_has_prefix(event, "Object:StateChanged:Focused")) return true;
    }
    return false;
}

// Orca does not read it with the dialog.
void mark_as_help_line(wxWindow* /*label*/) {}

void name_row_for_screen_reader(wxWindow* table, const std::string& row) {
    // wxWidgets paints the rows itself, in the child that takes the focus.
    for (wxWindow* const child : table->GetChildren()) {
        atk_object_set_role(accessible_of(child), ATK_ROLE_DRAWING_AREA);
        atk_object_set_name(accessible_of(child), row.c_str());
        atk_object_set_description(accessible_of(child), table->GetHelpText().utf8_str());
    }
}

struct ScreenReader::Platform {
    wxWindow* maze;
    wxWindow* caption;
    std::string told_description{};
};

ScreenReader::ScreenReader(wxWindow* maze, wxWindow* caption)
    : platform_{std::make_unique<Platform>(Platform{maze, caption})} {
    // Orca speaks a change of name for this role, but not for a canvas.
    atk_object_set_role(accessible_of(maze), ATK_ROLE_DRAWING_AREA);
}

ScreenReader::~ScreenReader() = default;

void ScreenReader::say(const std::string& text, SpeechChannel /*channel*/) {
    name_maze(text);
    if (!is_focus_elsewhere(platform_->maze)) return;

    AtkObject* const caption = accessible_of(platform_->caption);
    atk_object_set_role(caption, ATK_ROLE_NOTIFICATION);  // not sooner, or it is read as it appears
    atk_object_set_name(caption, text.c_str());
    atk_object_notify_state_change(caption, ATK_STATE_SHOWING, TRUE);
}

void ScreenReader::name_maze(const std::string& text) {
    atk_object_set_name(accessible_of(platform_->maze), text.c_str());
}

void ScreenReader::describe_cell(const std::string& text) {
    AtkObject* const maze = accessible_of(platform_->maze);
    if (platform_->maze->HasFocus()) {
        // The class's own setter sends no event, which Orca would speak over the move.
        ATK_OBJECT_GET_CLASS(maze)->set_description(maze, text.c_str());
    } else if (std::exchange(platform_->told_description, text) != text) {
        atk_object_set_description(maze, text.c_str());
    }
}

bool ScreenReader::has_channels() {
    return false;
}

}  // namespace smartmaze
