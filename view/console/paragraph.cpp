#include "view/console/paragraph.hpp"

#include <wx/toplevel.h>

#include "view/wx_text.hpp"

namespace smartmaze {

Paragraph::Paragraph(wxWindow* parent, int least_lines, long style)
    : wxStaticText{parent,
                   wxID_ANY,
                   {},
                   wxDefaultPosition,
                   wxDefaultSize,
                   style | wxST_NO_AUTORESIZE},
      least_lines_{least_lines} {
    SetMinSize({1, GetCharHeight() * least_lines});
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        CallAfter(&Paragraph::fit_height);
        event.Skip();
    });
}

void Paragraph::set_text(const std::string& text) {
    if (wx(text) != GetLabelText()) SetLabelText(wx(text));
    fit_height();
}

void Paragraph::fit_height() {
    const wxSize text = GetTextExtent(GetLabelText());
    const int width = GetClientSize().x;
    if (width < GetCharWidth() * 8) return;  // not laid out yet

    // Wrapping leaves up to a word unused on each line.
    const int lines = text.x <= width ? 1 : text.x / (width - GetCharWidth() * 6) + 1;
    const int line_height = std::max(text.y, GetTextExtent(wx("Ag迷")).y);
    const int height = std::max(lines, least_lines_) * line_height + 2;
    if (height == GetMinHeight()) return;

    SetMinSize({1, height});
    for (wxWindow* window = GetParent(); window != nullptr; window = window->GetParent()) {
        window->InvalidateBestSize();
        window->Layout();
        if (window->IsTopLevel()) break;
    }
}

}  // namespace smartmaze
