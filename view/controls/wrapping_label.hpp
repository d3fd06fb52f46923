#pragma once

#include <wx/stattext.h>

#include <string>

namespace smartmaze {

/// After a window has changed its size or been shown or hidden.
void update_layout(wxWindow* changed);

/// Text that takes the width it is given and grows taller rather than be clipped. The native label
/// does the wrapping, since wxStaticText::Wrap() breaks only at spaces, and Chinese has none.
class WrappingLabel : public wxStaticText {
public:
    WrappingLabel(wxWindow* parent, int least_lines, long style = 0);

    /// An ampersand in the text stays an ampersand.
    void set_text(const std::string& text);

private:
#ifdef __WXGTK__
    /// It is no label, and must not be read as the name of the next control.
    bool GTKWidgetNeedsMnemonic() const override {
        return false;
    }
#endif

    void fit_height();

    int least_lines_;
    wxFont fitted_font_;  ///< The one that the height was last worked out for.
};

}  // namespace smartmaze
