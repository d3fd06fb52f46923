#pragma once

#include <wx/gdicmn.h>

#include "model/settings/theme.hpp"
#include "view/painting/raster.hpp"

class wxDC;
class wxFrame;
class wxPrintData;
class wxWindow;

/// The desktop's preferences, and workarounds for the toolkit. Each platform has its own file.
namespace smartmaze {

SystemTheme system_theme();
bool system_reduces_motion();

/// Leaves a window's menus only showing their keys. As accelerators they would take letters from
/// text fields, and Space from buttons.
void disable_accelerators(wxFrame* frame);

/// Has the system create a window at the size that it has been given. For before it is shown.
void set_first_size(wxFrame* frame);

/// Makes sure that wxWidgets knows when a drop-down list has the focus.
void track_focus_of_choice(wxWindow* choice);

/// Makes sure that the system puts a window, and those around it, where they have been laid out.
void force_layout(wxWindow* window);

/// Lets a number field be narrower than its largest number.
void let_field_shrink(wxWindow* field);

/// Keeps a Chinese input method from taking the letter keys.
void detach_input_method(wxWindow* window);

/// Shows a raster with its corner at a place in physical pixels, as far as it is due to be painted.
void show_raster(wxDC& dc, const Raster& raster, wxPoint at, const wxRect& due);

/// Keeps a sideways page in the middle of its paper. For a print job that has just begun.
void centre_pages(const wxPrintData& job);

/// Keeps a hidden caret here, for a magnifier to follow. Nothing removes it.
void place_caret(wxWindow* window, const std::optional<wxRect>& where);

}  // namespace smartmaze
