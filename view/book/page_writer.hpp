#pragma once

#include "view/book/page.hpp"
#include "view/book/typeface.hpp"

namespace smartmaze {

enum class Align { left, centre, right };

/// Puts words on a page. They are wrapped or cut short to fit, and never made smaller.
class PageWriter {
public:
    PageWriter(BookPage& page, const Typeface& typeface) : page_{page}, typeface_{typeface} {}

    /// One line, from a place at its top. Returns its width.
    double line(const std::string& text, TextStyle style, Position top, Align align);

    /// At the top of an area. Returns where it ends below.
    double paragraph(const std::string& text, TextStyle style, Area area, Align align);

    /// A label, and a line to write on as far as the area's right, along its foot.
    void blank(const std::string& label, TextStyle style, Area area);

    /// With an ellipsis if it is too wide.
    std::string shortened(std::string text, TextStyle style, double width) const;

    std::vector<std::string> wrapped(const std::string& text, TextStyle style, double width) const;

private:
    BookPage& page_;
    const Typeface& typeface_;
};

}  // namespace smartmaze
