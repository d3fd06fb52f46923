#pragma once

#include <cairo-pdf.h>
#include <cairo.h>
#include <optional>
#include "model/error.hpp"

namespace smartmaze {

/// Loads Cairo, and says so if it cannot. It is not linked, since on Linux it brings over a dozen
/// more libraries, most of them for X11. They would slow the start of every command, and a server
/// that makes no PDF can do without them.
std::optional<Error> check_cairo();

/// A symbol of Cairo's, or on Linux of a library that Cairo uses. Throws if there is none.
void* cairo_symbol(const char* name);

/// A pointer to the function, with the type that its header gives it.
#define SMARTMAZE_FROM_CAIRO(function) \
    reinterpret_cast<decltype(&(function))>(cairo_symbol(#function))

/// The functions that both platforms use, without their prefix.
struct CairoFunctions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name that it declares
#define SMARTMAZE_MEMBER(name) decltype(&cairo_##name) name = SMARTMAZE_FROM_CAIRO(cairo_##name)
    SMARTMAZE_MEMBER(arc);
    SMARTMAZE_MEMBER(arc_negative);
    SMARTMAZE_MEMBER(create);
    SMARTMAZE_MEMBER(destroy);
    SMARTMAZE_MEMBER(fill);
    SMARTMAZE_MEMBER(font_face_destroy);
    SMARTMAZE_MEMBER(font_options_create);
    SMARTMAZE_MEMBER(font_options_destroy);
    SMARTMAZE_MEMBER(font_options_set_antialias);
    SMARTMAZE_MEMBER(font_options_set_hint_metrics);
    SMARTMAZE_MEMBER(font_options_set_hint_style);
    SMARTMAZE_MEMBER(get_scaled_font);
    SMARTMAZE_MEMBER(glyph_free);
    SMARTMAZE_MEMBER(image_surface_create);
    SMARTMAZE_MEMBER(image_surface_create_for_data);
    SMARTMAZE_MEMBER(line_to);
    SMARTMAZE_MEMBER(move_to);
    SMARTMAZE_MEMBER(new_path);
    SMARTMAZE_MEMBER(new_sub_path);
    SMARTMAZE_MEMBER(pdf_surface_add_outline);
    SMARTMAZE_MEMBER(pdf_surface_create_for_stream);
    SMARTMAZE_MEMBER(pdf_surface_restrict_to_version);
    SMARTMAZE_MEMBER(pdf_surface_set_metadata);
    SMARTMAZE_MEMBER(scale);
    SMARTMAZE_MEMBER(scaled_font_text_to_glyphs);
    SMARTMAZE_MEMBER(set_font_face);
    SMARTMAZE_MEMBER(set_font_options);
    SMARTMAZE_MEMBER(set_font_size);
    SMARTMAZE_MEMBER(set_line_cap);
    SMARTMAZE_MEMBER(set_line_join);
    SMARTMAZE_MEMBER(set_line_width);
    SMARTMAZE_MEMBER(set_source_rgb);
    SMARTMAZE_MEMBER(show_page);
    SMARTMAZE_MEMBER(show_text);
    SMARTMAZE_MEMBER(status);
    SMARTMAZE_MEMBER(status_to_string);
    SMARTMAZE_MEMBER(stroke);
    SMARTMAZE_MEMBER(surface_destroy);
    SMARTMAZE_MEMBER(surface_finish);
    SMARTMAZE_MEMBER(surface_flush);
    SMARTMAZE_MEMBER(surface_status);
    SMARTMAZE_MEMBER(text_extents);
#undef SMARTMAZE_MEMBER
};

/// Throws if check_cairo() fails.
const CairoFunctions& cairo();

}  // namespace smartmaze
