#include "view/book/typeface.hpp"

#include <algorithm>
#include <span>
#include "view/book/cairo_library.hpp"

namespace smartmaze {

namespace {

/// Large enough for a font's rounding not to matter.
constexpr double measured_size = 200;

}  // namespace

Typeface::Typeface(std::string_view sample)
    : regular_{system_face(sample, false), cairo().font_face_destroy},
      bold_{system_face(sample, true), cairo().font_face_destroy} {
    cairo_surface_t* const pixel = cairo().image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    measurer_ = {cairo().create(pixel), cairo().destroy};
    cairo().surface_destroy(pixel);
}

double Typeface::width_of(const std::string& text, TextStyle style) const {
    select(measurer_.get(), style.is_bold, measured_size);
    cairo_text_extents_t extents{};
    cairo().text_extents(measurer_.get(), text.c_str(), &extents);
    return extents.x_advance * style.size() / measured_size;
}

bool Typeface::can_show(const std::string& text) const {
    select(measurer_.get(), false, measured_size);
    cairo_glyph_t* glyphs = nullptr;
    int count = 0;
    cairo().scaled_font_text_to_glyphs(cairo().get_scaled_font(measurer_.get()), 0, 0, text.c_str(),
                                       -1, &glyphs, &count, nullptr, nullptr, nullptr);
    const bool has_all = std::ranges::count(std::span{glyphs, static_cast<std::size_t>(count)}, 0UL,
                                            &cairo_glyph_t::index) == 0;
    cairo().glyph_free(glyphs);
    return has_all;
}

void Typeface::select(cairo_t* context, bool is_bold, double size) const {
    // Without hinting, a line is as wide at any size and on any surface.
    cairo_font_options_t* const options = cairo().font_options_create();
    cairo().font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo().font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo().font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo().set_font_options(context, options);
    cairo().font_options_destroy(options);

    cairo().set_font_face(context, (is_bold ? bold_ : regular_).get());
    cairo().set_font_size(context, size);
}

}  // namespace smartmaze
