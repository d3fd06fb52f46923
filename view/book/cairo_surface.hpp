#pragma once

#include "view/book/page.hpp"
#include "view/book/typeface.hpp"

namespace smartmaze {

/// Paints with Cairo. Lines of one width and colour in a row become one path, in which those that
/// run straight on are joined. That keeps a PDF small, and leaves no seams.
class CairoSurface : public PageSurface {
public:
    /// The scale is in the target's own units to a millimetre.
    CairoSurface(cairo_surface_t* target, double scale, const Typeface& typeface);

    void stroke(const Curve& curve, double width, Colour colour) override;
    void disc(Position centre, double radius, Colour colour) override;
    void polygon(std::span<const Position> corners, Colour colour) override;
    void text(const TextLine& line) override;

    /// Throws if Cairo has failed.
    void finish_page();

private:
    void use(Colour colour);
    void flush_strokes();

    std::unique_ptr<cairo_t, void (*)(cairo_t*)> context_;
    const Typeface& typeface_;
    std::vector<Curve> strokes_;
    double stroke_width_ = 0;
    Colour stroke_colour_;
};

void throw_if_failed(cairo_status_t status);

}  // namespace smartmaze
