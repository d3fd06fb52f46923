#include "view/dialogs/picture_panel.hpp"

#include <wx/dcclient.h>

namespace smartmaze {

PicturePanel::PicturePanel(wxWindow* parent, wxSize least, Paint paint)
    : wxWindow{parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE} {
    SetMinSize(FromDIP(least));
    Bind(wxEVT_PAINT, [this, painter = std::move(paint)](wxPaintEvent&) {
        wxPaintDC dc{this};
        dc.SetFont(GetFont());
        dc.SetTextForeground(GetParent()->GetForegroundColour());
        if (GetClientSize().x > 0 && GetClientSize().y > 0) painter(dc, GetClientSize());
    });
}

}  // namespace smartmaze
