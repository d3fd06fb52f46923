#pragma once

#include <wx/stattext.h>

#include <string>

namespace smartmaze {

/// Text that takes the width it is given and grows taller rather than be clipped. The native label
/// does the wrapping, since wxStaticText::Wrap() breaks only at spaces, and Chinese has none.
class Paragraph : public wxStaticText {
public:
    Paragraph(wxWindow* parent, int least_lines, long style = 0);

    /// An ampersand in the text stays an ampersand.
    void set_text(const std::string& text);

private:
    void fit_height();

    int least_lines_;
};

}  // namespace smartmaze
