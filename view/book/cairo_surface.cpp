#include "view/book/cairo_surface.hpp"

#include <numbers>
#include <stdexcept>
#include "view/book/cairo_library.hpp"

namespace smartmaze {

namespace {

/// Whole units are short to write, and finer than any printer's dots.
Position on_whole_units(Position place) {
    return {std::round(place.x), std::round(place.y)};
}

/// Level lines come first by their rows, then upright ones by their columns, and then the rest.
std::tuple<int, double, double> order_of(const Curve& curve) {
    if (!curve.is_straight()) return {2, 0, 0};
    if (curve.from.y == curve.to.y) return {0, curve.from.y, curve.from.x};
    return curve.from.x == curve.to.x ? std::tuple{1, curve.from.x, curve.from.y}
                                      : std::tuple{2, 0.0, 0.0};
}

}  // namespace

CairoSurface::CairoSurface(cairo_surface_t* target, double scale, const Typeface& typeface)
    : context_{cairo().create(target), cairo().destroy}, typeface_{typeface} {
    cairo().scale(context_.get(), scale / units_per_millimetre, scale / units_per_millimetre);
    cairo().set_line_cap(context_.get(), CAIRO_LINE_CAP_ROUND);
    cairo().set_line_join(context_.get(), CAIRO_LINE_JOIN_ROUND);
}

void CairoSurface::stroke(const Curve& curve, double width, Colour colour) {
    if (width != stroke_width_ || colour != stroke_colour_) flush_strokes();
    stroke_width_ = width;
    stroke_colour_ = colour;

    if (!curve.is_straight()) return strokes_.push_back(curve);
    Curve line{on_whole_units(curve.from), on_whole_units(curve.to)};
    if (std::tie(line.to.x, line.to.y) < std::tie(line.from.x, line.from.y))
        std::swap(line.from, line.to);
    strokes_.push_back(line);
}

void CairoSurface::disc(Position centre, double radius, Colour colour) {
    flush_strokes();
    use(colour);
    cairo().arc(context_.get(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    cairo().fill(context_.get());
}

void CairoSurface::polygon(std::span<const Position> corners, Colour colour) {
    flush_strokes();
    use(colour);
    for (const Position corner : corners) cairo().line_to(context_.get(), corner.x, corner.y);
    cairo().fill(context_.get());
}

void CairoSurface::text(const TextLine& line) {
    flush_strokes();
    use(0x000000_rgb);
    typeface_.select(context_.get(), line.style.is_bold, line.style.size() * units_per_millimetre);
    cairo().move_to(context_.get(), line.start.x * units_per_millimetre,
                    line.start.y * units_per_millimetre);
    cairo().show_text(context_.get(), line.text.c_str());
    cairo().new_path(context_.get());
}

void CairoSurface::finish_page() {
    flush_strokes();
    cairo().show_page(context_.get());
    throw_if_failed(cairo().status(context_.get()));
}

void CairoSurface::use(Colour colour) {
    cairo().set_source_rgb(context_.get(), colour.red / 255.0, colour.green / 255.0,
                           colour.blue / 255.0);
}

void CairoSurface::flush_strokes() {
    if (strokes_.empty()) return;

    cairo_t* const context = context_.get();
    std::ranges::stable_sort(strokes_, {}, order_of);
    for (auto curve = strokes_.begin(); curve != strokes_.end(); ++curve) {
        if (!curve->is_straight()) {
            const Position centre = curve->centre();
            const double first = std::atan2(curve->from.y - centre.y, curve->from.x - centre.x);
            cairo().new_sub_path(context);
            (curve->turn > 0 ? cairo().arc : cairo().arc_negative)(
                context, centre.x, centre.y, curve->radius(), first, first + curve->turn);
            continue;
        }
        cairo().move_to(context, curve->from.x, curve->from.y);
        const auto runs_on = [&](const Curve& next) {
            return next.is_straight() && next.from == curve->to &&
                   cross(curve->to - curve->from, next.to - next.from) == 0;
        };
        while (curve + 1 != strokes_.end() && runs_on(curve[1])) ++curve;
        cairo().line_to(context, curve->to.x, curve->to.y);
    }
    use(stroke_colour_);
    cairo().set_line_width(context, stroke_width_);
    cairo().stroke(context);
    strokes_.clear();
}

void throw_if_failed(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY || status == CAIRO_STATUS_WRITE_ERROR)
        throw std::bad_alloc{};
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error{cairo().status_to_string(status)};
}

}  // namespace smartmaze
