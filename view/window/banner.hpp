#pragma once

#include <wx/panel.h>

#include "view/console/wiring.hpp"

namespace smartmaze {

class Paragraph;

/// What stands above the maze: the status line, the switches' options, and any notice with its
/// buttons.
class Banner : public wxPanel {
public:
    Banner(wxWindow* parent, const State& state, Report report);
    void refresh() { wiring_.refresh(); }

private:
    /// It takes no room while it is empty.
    Paragraph* add_text(const std::function<std::string()>& read, bool is_bold);

    Wiring wiring_;
};

}  // namespace smartmaze
