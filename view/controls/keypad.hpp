#pragma once

#include <wx/panel.h>

#include "view/controls/bindings.hpp"

namespace smartmaze {

/// Large native buttons for playing and drawing by touch or mouse.
class Keypad : public wxPanel {
public:
    Keypad(wxWindow* parent, const GameState& state, IntentHandler report);

private:
    Bindings bindings_;
};

}  // namespace smartmaze
