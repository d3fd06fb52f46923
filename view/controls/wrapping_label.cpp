#include "view/controls/wrapping_label.hpp"

#include <wx/dcclient.h>

#include "view/platform/platform.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

/// Only the language in use is measured, since another script's font is slow to load.
int line_height_of(const wxWindow& label) {
    // Translators: a few of the tallest and deepest characters of your script, to measure a line.
    return label.GetTextExtent(wx(tr("Ag"))).y;
}

/// How many lines a label wraps the text into: at spaces, or after any Chinese character.
int count_lines(wxWindow& label, const wxString& text, int width) {
    wxClientDC dc{&label};
    dc.SetFont(label.GetFont());
    wxArrayInt ends;
    if (!dc.GetPartialTextExtents(text, ends)) return 1;

    int lines = 1;
    int line_began = 0;
    int last_break = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (ends[i] - line_began > width) {
            ++lines;
            line_began = last_break > line_began ? last_break : ends[i];
        }
        if (text[i] == ' ' || text[i].GetValue() >= U'一') last_break = ends[i];
    }
    return lines;
}

}  // namespace

void update_layout(wxWindow* changed) {
    changed->InvalidateBestSize();
    for (wxWindow* window = changed; !window->IsTopLevel();) {
        window = window->GetParent();
        if (window->CanScroll(wxVERTICAL)) window->FitInside();
        window->Layout();
    }
    force_layout(changed);
}

WrappingLabel::WrappingLabel(wxWindow* parent, int least_lines, long style)
    : wxStaticText{parent,
                   wxID_ANY,
                   {},
                   wxDefaultPosition,
                   wxDefaultSize,
                   style | wxST_NO_AUTORESIZE},
      least_lines_{least_lines} {
    SetMinSize({1, line_height_of(*this) * least_lines + 2});
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        CallAfter(&WrappingLabel::fit_height);
        event.Skip();
    });
}

void WrappingLabel::set_text(const std::string& text) {
    if (wx(text) == GetLabelText() && GetFont() == fitted_font_) return;
    SetLabelText(wx(text));
    fit_height();
}

void WrappingLabel::fit_height() {
    const wxSize text = GetTextExtent(GetLabelText());
    const int width = GetClientSize().x;
    if (width < GetCharWidth() * 8) return;  // not laid out yet

    fitted_font_ = GetFont();
    const int room = width - GetCharWidth() * 2;  // the native label may break a little earlier
    const int lines = text.x <= room ? 1 : count_lines(*this, GetLabelText(), room);
    const int line_height = std::max(text.y, line_height_of(*this));
    const int height = std::max(lines, least_lines_) * line_height + 2;
    if (height == GetMinHeight()) return;

    SetMinSize({1, height});
    update_layout(this);
}

}  // namespace smartmaze
