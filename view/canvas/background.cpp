#include "view/canvas/background.hpp"

#include <wx/image.h>
#include <algorithm>
#include <cmath>
#include "view/canvas/map_frame.hpp"
#include "view/scenery/scenery_painter.hpp"

namespace smartmaze {
namespace {

/// How much of the background's colour a picture needs for the walls to stand out on any pixel.
double least_dimming(const Palette& palette) {
    const auto is_legible = [&](double share) {
        return std::ranges::all_of(std::array{0x000000, 0xFFFFFF}, [&](int extreme) {
            return contrast(mix(Colour::of(extreme), palette.background, share), palette.wall) >=
                   least_contrast;
        });
    };

    // From the plain background downward, so as not to pass the wall's own shade.
    int percent = 100;
    while (percent > 0 && is_legible((percent - 1) / 100.0)) --percent;
    return percent / 100.0;
}

wxImage scaled(DecodedPicture picture, PictureFit fit, wxSize view) {
    const double across = 1.0 * view.x / picture.width;
    const double down = 1.0 * view.y / picture.height;

    // A photograph is larger than the view, and would never be seen to repeat.
    double scale = std::min(1.0, std::min(across, down) / 2);
    if (fit == PictureFit::fit) scale = std::min(across, down);
    if (fit == PictureFit::fill) scale = std::max(across, down);

    // Only the part that is in view, or a long thin picture would become enormous.
    const auto length = [](double pixels, int most) {
        return std::clamp(static_cast<int>(std::ceil(pixels)), 1, most);
    };
    const wxSize shown{length(view.x / scale, picture.width),
                       length(view.y / scale, picture.height)};
    const wxRect part{{(picture.width - shown.x) / 2, (picture.height - shown.y) / 2}, shown};
    const wxImage whole{picture.width, picture.height,
                        reinterpret_cast<unsigned char*>(picture.pixels.data()), true};
    return whole.GetSubImage(part).Scale(
        length(shown.x * scale, view.x), length(shown.y * scale, view.y),
        scale < 0.5 ? wxIMAGE_QUALITY_BOX_AVERAGE : wxIMAGE_QUALITY_BILINEAR);
}

}  // namespace

void Background::prepare(const GameState& state, Placement placement, int width, int height) {
    const auto world = placement.scale >= least_scale_with_walls ? state.scenery() : std::nullopt;
    const Inputs inputs{state.media.picture,
                        width,
                        height,
                        state.settings().get<PictureFit>(Setting::picture_fit),
                        state.settings().get(Setting::picture_dimming),
                        state.appearance().palette,
                        world ? state.level() : std::nullopt,
                        world ? placement.scale : 0};
    placement_ = placement;
    if (backdrop_.use(state.shows_backdrop() ? state.document().backdrop : nullptr,
                      state.drawing()))
        ++version_;
    if (std::exchange(inputs_, inputs) == inputs) return;

    ++version_;
    placed_ = inputs.picture ? std::optional{placed(inputs)} : std::nullopt;
    placed_origin_ = placement.origin;
    if (world)
        paint_scenery(placed_.emplace(width, height, Colour{}), state.maze(), *world, placement);
}

Raster Background::part(const GameState& state, int x, int y, int width, int height) const {
    Raster part{width, height, inputs_.palette.background};
    if (inputs_.level && placement_.origin != placed_origin_) {
        // The scenery has scrolled with the maze.
        paint_scenery(part, state.maze(), world_of(*inputs_.level).id,
                      {placement_.scale, placement_.origin - Position{1.0 * x, 1.0 * y}});
    } else if (placed_) {
        part.paste(*placed_, -x, -y);
    }
    backdrop_.paint(part, {placement_.scale, placement_.origin - Position{1.0 * x, 1.0 * y}});
    return part;
}

Raster Background::placed(const Inputs& inputs) {
    const wxImage image = scaled(*inputs.picture, inputs.fit, {inputs.width, inputs.height});
    const wxSize size = image.GetSize();
    const bool tiles = inputs.fit == PictureFit::tile;
    const wxRect area =
        tiles ? wxRect{0, 0, inputs.width, inputs.height}
              : wxRect{{(inputs.width - size.x) / 2, (inputs.height - size.y) / 2}, size};

    const double least = least_dimming(inputs.palette);
    const double dimming = least + (1 - least) * inputs.dimming / 100;

    Raster raster{inputs.width, inputs.height, inputs.palette.background};
    const unsigned char* const bytes = image.GetData();
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const unsigned char* const rgb =
                bytes + std::ptrdiff_t{3} * (y % size.y * size.x + x % size.x);
            raster.at(area.x + x, area.y + y) =
                mix({rgb[0], rgb[1], rgb[2]}, inputs.palette.background, dimming);
        }
    }
    return raster;
}

}  // namespace smartmaze
