#include "view/canvas/backdrop_painter.hpp"

#include <wx/log.h>
#include <wx/mstream.h>
#include "view/canvas/wx_image.hpp"

namespace smartmaze {

namespace {

/// The two pixels of a picture that one of the raster lies between, and its share of the second.
struct PixelBlend {
    std::size_t first;
    std::size_t second;
    int share;
};

PixelBlend blend_for(int pixel, double least, double most, int size) {
    const double at =
        std::clamp((pixel + 0.5 - least) / (most - least) * size - 0.5, 0.0, size - 1.0);
    const auto first = static_cast<std::size_t>(at);
    return {first, static_cast<std::size_t>(std::ceil(at)),
            static_cast<int>((at - std::floor(at)) * 256)};
}

Colour printed_on(Colour paper, Colour ink) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * (b + 1) >> 8); };
    return {times(paper.red, ink.red), times(paper.green, ink.green), times(paper.blue, ink.blue)};
}

}  // namespace

bool BackdropPainter::use(const std::shared_ptr<const Backdrop>& backdrop, bool is_faint) {
    const bool was_faint = std::exchange(is_faint_, is_faint);
    if (std::exchange(backdrop_, backdrop) == backdrop) return backdrop && was_faint != is_faint;

    picture_ = {};
    if (!backdrop) return true;
    const wxLogNull no_message_boxes;
    wxMemoryInputStream stream{backdrop->jpeg.data(), backdrop->jpeg.size()};
    if (wxImage image; wxJPEGHandler{}.LoadFile(&image, stream, false))
        picture_ = picture_of(image);
    return true;
}

void BackdropPainter::paint(Raster& raster, Placement placement) const {
    if (picture_.pixels.empty()) return;
    paint_picture(
        raster, picture_,
        {placement(backdrop_->top_left.position()), placement(backdrop_->bottom_right.position())},
        is_faint_ ? 60 : 256);
}

void paint_picture(Raster& raster, const DecodedPicture& picture, Area area, int strength) {
    const auto within = [](double pixel, int size) {
        return static_cast<int>(std::clamp(std::round(pixel), 0.0, 1.0 * size));
    };
    const int left = within(area.least.x, raster.width());
    std::vector<PixelBlend> columns;
    for (int x = left; x < within(area.most.x, raster.width()); ++x)
        columns.push_back(blend_for(x, area.least.x, area.most.x, picture.width));

    for (int y = within(area.least.y, raster.height());
         y < within(area.most.y, raster.height()) && !columns.empty(); ++y) {
        const PixelBlend row = blend_for(y, area.least.y, area.most.y, picture.height);
        const Colour* const upper =
            &picture.pixels[row.first * static_cast<std::size_t>(picture.width)];
        const Colour* const lower =
            &picture.pixels[row.second * static_cast<std::size_t>(picture.width)];
        Colour* pixel = &raster.at(left, y);
        for (const auto [first, second, share] : columns) {
            const Colour colour = blend(blend(upper[first], upper[second], share),
                                        blend(lower[first], lower[second], share), row.share);
            *pixel = blend(*pixel, printed_on(*pixel, colour), strength);
            ++pixel;
        }
    }
}

}  // namespace smartmaze
