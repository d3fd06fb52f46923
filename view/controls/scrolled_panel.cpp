#include "view/controls/scrolled_panel.hpp"

#include <wx/utils.h>

#include <algorithm>

namespace smartmaze {
namespace {

/// The fewest scroll units, along one axis, that bring a control into a view that begins at 0. Of
/// a control that is larger than the view, the beginning is shown.
int units_to_reveal(int begin, int length, int view, int unit) {
    if (begin < 0) return -((unit - 1 - begin) / unit);

    const int hidden = std::max(begin + length - view, 0);
    return std::min((hidden + unit - 1) / unit, begin / unit);
}

}  // namespace

ScrolledPanel::ScrolledPanel(wxWindow* parent)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                       wxHSCROLL | wxVSCROLL | wxTAB_TRAVERSAL) {
    SetScrollRate(GetCharWidth(), GetCharHeight());

    const auto scroll_later = [this](wxEvent& event) {
        CallAfter(&ScrolledPanel::scroll_to_focus);
        event.Skip();
    };
    Bind(wxEVT_CHILD_FOCUS, scroll_later);
    Bind(wxEVT_SIZE, scroll_later);
}

bool ScrolledPanel::Layout() {
    CallAfter(&ScrolledPanel::scroll_to_focus);
    return wxScrolledWindow::Layout();
}

void ScrolledPanel::scroll_to_focus() {
    wxWindow* const focus = FindFocus();
    if (focus == nullptr || focus == this || !IsDescendant(focus)) return;
    // A control must not move from under the pointer in the middle of a click.
    if (wxGetMouseState().LeftIsDown()) return;

    const wxRect control{ScreenToClient(focus->GetScreenPosition()), focus->GetSize()};
    const wxSize view = GetClientSize();
    wxPoint unit;
    GetScrollPixelsPerUnit(&unit.x, &unit.y);
    const wxPoint units{units_to_reveal(control.x, control.width, view.x, unit.x),
                        units_to_reveal(control.y, control.height, view.y, unit.y)};
    if (units == wxPoint{}) return;

    const wxPoint start = GetViewStart() + units;
    Scroll(std::max(start.x, 0), std::max(start.y, 0));
}

}  // namespace smartmaze
