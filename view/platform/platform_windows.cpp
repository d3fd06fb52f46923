#include <wx/bitmap.h>
#include <wx/dc.h>
#include <wx/frame.h>
#include <wx/image.h>
#include <wx/menu.h>
#include <wx/msw/wrapwin.h>
#include <wx/settings.h>
#include <wx/window.h>

#include <imm.h>

#include "view/canvas/wx_image.hpp"
#include "view/platform/platform.hpp"

namespace smartmaze {

namespace {

/// Each is darkened or lightened if it would not stand out on the window's colour.
Palette system_colours() {
    const auto colour_of = [](int index) {
        const COLORREF colour = GetSysColor(index);
        return Colour{GetRValue(colour), GetGValue(colour), GetBValue(colour)};
    };
    const Colour paper = colour_of(COLOR_WINDOW);
    const auto ink = [&](int index) { return with_min_contrast(colour_of(index), paper); };
    return {paper, ink(COLOR_WINDOWTEXT), ink(COLOR_GRAYTEXT), ink(COLOR_HIGHLIGHT),
            ink(COLOR_HOTLIGHT)};
}

}  // namespace

SystemTheme system_theme() {
    HIGHCONTRASTW contrast{sizeof contrast, 0, nullptr};
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    if ((contrast.dwFlags & HCF_HIGHCONTRASTON) != 0)
        return {Theme::high_contrast, system_colours()};
    return {wxSystemSettings::GetAppearance().IsDark() ? Theme::dark : Theme::light};
}

bool system_reduces_motion() {
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
}

void disable_accelerators(wxFrame* frame) {
    frame->GetMenuBar()->SetAcceleratorTable(wxNullAcceleratorTable);
}

// Windows needs no workaround.
void set_first_size(wxFrame* /*frame*/) {}

void track_focus_of_choice(wxWindow* /*choice*/) {}

void force_layout(wxWindow* /*window*/) {}

void let_field_shrink(wxWindow* /*field*/) {}

void centre_pages(const wxPrintData& /*job*/) {}

void show_raster(wxDC& dc, const Raster& raster, wxPoint at, const wxRect& due) {
    const wxRect part = due.Intersect({at, wxSize{raster.width(), raster.height()}});
    if (part.IsEmpty()) return;

    Raster shown{part.width, part.height, {}};
    shown.paste(raster, at.x - part.x, at.y - part.y);
    dc.DrawBitmap(wxBitmap{as_image(shown), dc}, part.GetPosition());
}

void detach_input_method(wxWindow* window) {
    ImmAssociateContext(window->GetHWND(), nullptr);
}

void place_caret(wxWindow* window, const std::optional<wxRect>& where) {
    // A thread has one caret, and a text field that has taken the focus owns it now.
    GUITHREADINFO thread{};
    thread.cbSize = sizeof thread;
    GetGUIThreadInfo(GetCurrentThreadId(), &thread);
    const bool is_ours = thread.hwndCaret == window->GetHWND();

    if (where) {
        if (!is_ours) CreateCaret(window->GetHWND(), nullptr, where->width, where->height);
        SetCaretPos(where->x, where->y);
    } else if (is_ours) {
        DestroyCaret();
    }
}

}  // namespace smartmaze
