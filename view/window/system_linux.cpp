#include <gtk/gtk.h>
#include <wx/settings.h>

#include "view/window/system.hpp"

namespace smartmaze {

Theme system_theme() {
    gchar* name = nullptr;
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &name, nullptr);
    const bool high_contrast = name != nullptr && g_str_has_prefix(name, "HighContrast");
    g_free(name);

    if (high_contrast) return Theme::high_contrast;
    return wxSystemSettings::GetAppearance().IsDark() ? Theme::dark : Theme::light;
}

bool system_reduces_motion() {
    gboolean animates = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, nullptr);
    return animates == FALSE;
}

// GTK gives the window its keys before any input method sees them.
void detach_input_method(wxWindow* /*window*/) {}

// A drawing area has no caret in AT-SPI. Its magnifiers follow the focus.
void place_caret(wxWindow* /*window*/, const std::optional<wxRect>& /*where*/) {}

}  // namespace smartmaze
