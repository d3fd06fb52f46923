#pragma once

#include <wx/panel.h>
#include <functional>

namespace smartmaze {

/// A picture in a dialog. It takes no focus, since the same figures stand beside it as text.
class PicturePanel : public wxWindow {
public:
    using Paint = std::function<void(wxDC& dc, wxSize size)>;

    PicturePanel(wxWindow* parent, wxSize least, Paint paint);

    bool AcceptsFocus() const override { return false; }
};

}  // namespace smartmaze
