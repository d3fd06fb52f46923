#pragma once

#include <wx/panel.h>

#include "view/controls/bindings.hpp"

namespace smartmaze {

class WrappingLabel;

/// What stands above the maze: the status line, the switches' options, and any BannerText with its
/// buttons.
class Banner : public wxPanel {
public:
    Banner(wxWindow* parent, const GameState& state, IntentHandler report);
    void refresh() { bindings_.refresh(); }

private:
    /// The status line, the inventory, and the buttons that lead out of a level.
    wxSizer* add_top_row();
    /// It takes no room while it is empty.
    WrappingLabel* add_text(const std::function<std::string()>& read, bool is_bold);

    Bindings bindings_;
};

}  // namespace smartmaze
