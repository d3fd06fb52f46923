#include <gtk/gtk.h>
#include <wx/window.h>

#include "tests/gui/window.hpp"

namespace smartmaze::test {

std::string accessible_name_of_focus() {
    GtkWidget* const top = gtk_widget_get_toplevel(wxWindow::FindFocus()->GetHandle());
    GtkWidget* widget = gtk_window_get_focus(GTK_WINDOW(top));

    // A combo box gives the focus to a button inside it, but is itself what a screen reader hears.
    if (GtkWidget* const box = gtk_widget_get_ancestor(widget, GTK_TYPE_COMBO_BOX)) widget = box;
    const char* const name = atk_object_get_name(gtk_widget_get_accessible(widget));
    return name == nullptr ? "" : name;
}

}  // namespace smartmaze::test
