#include "view/canvas/first_person/wall_painter.hpp"

namespace smartmaze {

namespace {

/// From 0 to 1. The sun stands still, so that walls show which way they face; a lamp at the eye
/// rounds them.
double light_on(const RayCaster::Hit& hit, Position ray) {
    constexpr Position sun{-0.5, 0.866};
    const double lamp = -dot(hit.normal, unit(ray));
    return std::clamp(0.36 + 0.27 * dot(hit.normal, sun) + 0.3 * lamp + (hit.is_post ? 0.07 : 0),
                      0.0, 1.0);
}

/// `colour_at` is given the way down the wall, out of 65,536.
template <class ColourAt>
void paint_column(Raster& raster, const Projection& projection, int x, double depth,
                  ColourAt colour_at) {
    const double top = projection.y_of(Projection::wall_height, depth);
    const double bottom = projection.y_of(0, depth);
    const int first = static_cast<int>(std::max(top, 0.0));
    const int last = static_cast<int>(std::min(bottom, raster.height() - 1.0));

    // The step has more bits, or a near wall's picture would be ragged from column to column.
    const auto step = static_cast<int>(0x1p30 / (bottom - top + 2));
    int down = static_cast<int>((first + 1 - top) * step);
    raster.cover(x, first, colour_at(down >> 14), first + 1 - top);
    for (int y = first + 1; y < last; ++y) raster.at(x, y) = colour_at((down += step) >> 14);
    if (last > first) raster.cover(x, last, colour_at(down >> 14), bottom - last);
}

void paint_plain(Raster& raster, const Projection& projection, const Haze& haze, int x,
                 const RayCaster::Hit& hit, Colour wall) {
    const Colour shadow = mix(wall, Colour{}, 0.45);
    const Colour lit = mix(shadow, mix(wall, 0xFFFFFF_rgb, 0.36), light_on(hit, projection.ray(x)));
    const Colour head = mix(lit, haze.colour, haze.at(hit.distance));
    const Colour foot = mix(mix(lit, shadow, 0.4), haze.colour, haze.at(hit.distance));
    paint_column(raster, projection, x, hit.distance,
                 [=](int down) { return blend(head, foot, down >> 8); });
}

void paint_textured(Raster& raster, const Projection& projection, const Haze& haze, int x,
                    const RayCaster::Hit& hit, const Texture& texture) {
    const Raster& picture = texture.at_scale(projection.scale_at(hit.distance));
    const std::span<const Colour> strip = picture.row(
        std::clamp(static_cast<int>(hit.along * picture.height()), 0, picture.height() - 1));
    const auto length = static_cast<int>(Projection::wall_height * picture.width());

    // Shade and haze together are one tint.
    const double shade = 0.5 * (1 - light_on(hit, projection.ray(x))) * (1 - haze.at(hit.distance));
    const double share = shade + haze.at(hit.distance);
    const Colour tint = mix(haze.colour, 0x1A1230_rgb, share > 0 ? shade / share : 0);
    paint_column(
        raster, projection, x, hit.distance, [=, tinted = static_cast<int>(share * 256)](int down) {
            return blend(strip[static_cast<std::size_t>(down * length >> 16)], tint, tinted);
        });
}

}  // namespace

void paint_wall_columns(Raster& raster, const Projection& projection, const Haze& haze,
                        std::span<const Column> columns, const Palette& palette,
                        const Textures* textures) {
    for (int x = 0; const Column& hit : columns) {
        if (hit && textures != nullptr) {
            paint_textured(raster, projection, haze, x, *hit, textures->wall);
        } else if (hit) {
            paint_plain(raster, projection, haze, x, *hit, palette.wall);
        }
        ++x;
    }
}

}  // namespace smartmaze
