#pragma once

#include <wx/scrolwin.h>

namespace smartmaze {

/// A panel that scrolls to keep the focused control in view. wxScrolledWindow does not do that for
/// a control on an inner panel, or when the room for it shrinks afterwards.
class ScrolledPanel : public wxScrolledWindow {
public:
    explicit ScrolledPanel(wxWindow* parent);

    bool Layout() override;

private:
    bool ShouldScrollToChildOnFocus(wxWindow* /*child*/) override { return false; }

    void scroll_to_focus();
};

}  // namespace smartmaze
