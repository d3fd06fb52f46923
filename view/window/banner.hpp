#pragma once

#include <wx/panel.h>

#include "view/console/wiring.hpp"

namespace smartmaze {

/// What stands above the maze: the status line, the switches' options, and any notice with its
/// buttons.
class Banner : public wxPanel {
public:
    Banner(wxWindow* parent, const State& state, Report report);
    void refresh() { wiring_.refresh(); }

private:
    Wiring wiring_;
};

}  // namespace smartmaze
