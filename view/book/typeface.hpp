#pragma once

#include <cairo.h>
#include <memory>
#include "view/book/page.hpp"

namespace smartmaze {

/// One of the system's fonts, regular and bold.
class Typeface {
public:
    /// A sans serif one that has the characters of the sample.
    explicit Typeface(std::string_view sample);

    double width_of(const std::string& text, TextStyle style) const;
    bool can_show(const std::string& text) const;

    /// Makes it the font of a Cairo context, at this size in that context's units.
    void select(cairo_t* context, bool is_bold, double size) const;

private:
    using Face = std::shared_ptr<cairo_font_face_t>;

    /// Each platform has its own file for this.
    static cairo_font_face_t* system_face(std::string_view sample, bool is_bold);

    Face regular_;
    Face bold_;
    std::shared_ptr<cairo_t> measurer_;
};

}  // namespace smartmaze
