#pragma once

#include <wx/font.h>

#include "view/controls/bindings.hpp"
#include "view/text/labels.hpp"

class wxButton;
class wxSpinCtrl;
class wxWindow;

/// Creates controls with an accessible name and a help text.
namespace smartmaze {

/// Sets the accessible name, and the help as both tooltip and accessible description.
void describe(wxWindow* control, const Label& label);

/// The label of the focused control, or of the nearest one around it that has any.
Label label_of_focus();

/// The system's font at the player's text size.
wxFont text_font(const Settings& settings);

wxButton* make_button(wxWindow* parent, const std::string& text, const Label& label,
                      std::function<void()> on_press);
wxButton* make_button(wxWindow* parent, const Bindings& bindings, Action action);

/// It takes any number that is not negative, so that the game can say why one will not do.
wxSpinCtrl* make_number(wxWindow* parent, const Label& label, int value);

}  // namespace smartmaze
