#include <gtk/gtk.h>
#include <wx/dc.h>
#include <wx/frame.h>
#include <wx/gtk/print.h>
#include <wx/settings.h>

#include "view/platform/platform.hpp"

namespace smartmaze {

namespace {

gboolean forward_focus(GtkWidget* /*button*/, GdkEventFocus* event, wxWindow* choice) {
    if (event->in != 0) {
        choice->GTKHandleFocusIn();
    } else {
        choice->GTKHandleFocusOut();
    }
    return FALSE;
}

void watch_button_in(GtkWidget* widget, gpointer choice) {
    if (GTK_IS_TOGGLE_BUTTON(widget)) {
        g_signal_connect(widget, "focus-in-event", G_CALLBACK(forward_focus), choice);
        g_signal_connect(widget, "focus-out-event", G_CALLBACK(forward_focus), choice);
        auto* const window = static_cast<wxWindow*>(choice);
        window->Bind(wxEVT_DESTROY, [widget, choice](wxWindowDestroyEvent& event) {
            g_signal_handlers_disconnect_by_data(widget, choice);
            event.Skip();
        });
    } else if (GTK_IS_CONTAINER(widget)) {
        gtk_container_forall(GTK_CONTAINER(widget), watch_button_in, choice);
    }
}

}  // namespace

void disable_accelerators(wxFrame* frame) {
    GtkWidget* const window = frame->GetHandle();
    while (const GSList* const groups = gtk_accel_groups_from_object(G_OBJECT(window))) {
        gtk_window_remove_accel_group(GTK_WINDOW(window), GTK_ACCEL_GROUP(groups->data));
    }
}

// Otherwise wxWidgets creates it two pixels wide, and GTK reports that the menus do not fit.
void set_first_size(wxFrame* frame) {
    const GtkAllocation size{0, 0, frame->GetSize().x, frame->GetSize().y};
    gtk_widget_set_allocation(frame->GetHandle(), &size);
}

// GTK gives the focus to a button inside the combo box, which wxWidgets 3.2.2 does not watch.
void track_focus_of_choice(wxWindow* choice) {
    watch_button_in(choice->GetHandle(), choice);
}

SystemTheme system_theme() {
    gchar* name = nullptr;
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &name, nullptr);
    const bool high_contrast = name != nullptr && g_str_has_prefix(name, "HighContrast");
    g_free(name);

    if (high_contrast) return {Theme::high_contrast};
    return {wxSystemSettings::GetAppearance().IsDark() ? Theme::dark : Theme::light};
}

bool system_reduces_motion() {
    gboolean animates = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, nullptr);
    return animates == FALSE;
}

// GTK passes a request up only as far as a widget that has one pending. One that wxWidgets made
// while GTK was placing widgets stays pending for good, and would hold back all that follow.
void force_layout(wxWindow* window) {
    for (GtkWidget* widget = window->GetHandle(); widget != nullptr;
         widget = gtk_widget_get_parent(widget))
        gtk_widget_queue_resize(widget);

    // A panel is left out of the Tab order if all its controls were hidden when that was made.
    for (; !window->IsTopLevel(); window = window->GetParent())
        window->GetParent()->m_dirtyTabOrder = true;
}

void let_field_shrink(wxWindow* field) {
    gtk_entry_set_width_chars(GTK_ENTRY(field->GetHandle()), 1);
}

void show_raster(wxDC& dc, const Raster& raster, wxPoint at, const wxRect& due) {
    const double density = dc.GetContentScaleFactor();
    const wxRect wanted{due.GetPosition() * density, due.GetSize() * density};
    const wxRect part = wanted.Intersect({at, wxSize{raster.width(), raster.height()}});
    if (part.IsEmpty()) return;

    // Straight into Cairo's own layout. By way of wxBitmap, each pixel would be copied thrice.
    // The buffer is kept, since fresh memory for each frame would cost more than filling it.
    static std::vector<std::uint32_t> words;
    words.resize(std::max(words.size(), static_cast<std::size_t>(part.width) *
                                            static_cast<std::size_t>(part.height)));
    std::uint32_t* word = words.data();
    for (int y = part.y - at.y; y <= part.GetBottom() - at.y; ++y) {
        const auto row = raster.row(y).subspan(static_cast<std::size_t>(part.x - at.x),
                                               static_cast<std::size_t>(part.width));
        for (const Colour colour : row) *word++ = static_cast<std::uint32_t>(colour.rgb());
    }

    cairo_surface_t* const surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(words.data()), CAIRO_FORMAT_RGB24, part.width, part.height,
        part.width * 4);
    auto* const cairo = static_cast<cairo_t*>(dc.GetImpl()->GetCairoContext());
    cairo_save(cairo);
    cairo_scale(cairo, 1 / density, 1 / density);
    cairo_set_source_surface(cairo, surface, part.x, part.y);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

// GTK gives the window its keys before any input method sees them.
void detach_input_method(wxWindow* /*window*/) {}

// GTK draws inside the margins, and wxWidgets 3.2.2 undoes that as if every page were upright.
void centre_pages(const wxPrintData& job) {
    auto& native = dynamic_cast<wxGtkPrintNativeData&>(*job.GetNativeData());
    GtkPageSetup* const page = gtk_print_operation_get_default_page_setup(native.GetPrintJob());
    for (const auto set : {gtk_page_setup_set_left_margin, gtk_page_setup_set_right_margin,
                           gtk_page_setup_set_top_margin, gtk_page_setup_set_bottom_margin})
        set(page, 0, GTK_UNIT_MM);
}

// A drawing area has no caret in AT-SPI. Its magnifiers follow the focus.
void place_caret(wxWindow* /*window*/, const std::optional<wxRect>& /*where*/) {}

}  // namespace smartmaze
