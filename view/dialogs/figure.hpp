#pragma once

#include <wx/panel.h>
#include <functional>

namespace smartmaze {

/// A picture in a dialog. It takes no focus, since the same figures stand beside it as text.
class Figure : public wxWindow {
public:
    using Paint = std::function<void(wxDC& dc, wxSize size)>;

    Figure(wxWindow* parent, wxSize least, Paint paint);

    bool AcceptsFocus() const override { return false; }
};

}  // namespace smartmaze
