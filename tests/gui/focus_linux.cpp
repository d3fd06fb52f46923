#include <gtk/gtk.h>
#include <wx/window.h>

#include <string>

#include "tests/gui/window.hpp"

namespace smartmaze::test {
namespace {

AtkObject* focused_object() {
    GtkWidget* const top = gtk_widget_get_toplevel(wxWindow::FindFocus()->GetHandle());
    GtkWidget* widget = gtk_window_get_focus(GTK_WINDOW(top));

    // A combo box gives the focus to a button inside it, but is itself what a screen reader hears.
    if (GtkWidget* const box = gtk_widget_get_ancestor(widget, GTK_TYPE_COMBO_BOX)) widget = box;
    return gtk_widget_get_accessible(widget);
}

}  // namespace

std::string accessible_name_of_focus() {
    const char* const name = atk_object_get_name(focused_object());
    return name == nullptr ? "" : name;
}

std::string accessible_help_of_focus() {
    const char* const help = atk_object_get_description(focused_object());
    return help == nullptr ? "" : help;
}

}  // namespace smartmaze::test
