#pragma once

#include <wx/panel.h>
#include "view/controls/bindings.hpp"

namespace smartmaze {

/// Stands beside the maze in the lab, with the pseudocode, or with what a program wrote to stderr.
class LabPanel : public wxPanel {
public:
    LabPanel(wxWindow* parent, const GameState& state);

    void refresh() const { bindings_.refresh(); }

private:
    Bindings bindings_;
};

}  // namespace smartmaze
