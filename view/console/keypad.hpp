#pragma once

#include <wx/panel.h>

#include "view/console/wiring.hpp"

namespace smartmaze {

/// Large native buttons for playing and drawing by touch or mouse.
class Keypad : public wxPanel {
public:
    Keypad(wxWindow* parent, const State& state, Report report);

private:
    Wiring wiring_;
};

}  // namespace smartmaze
