#include "view/painting/image_conversion.hpp"

#include "view/painting/raster.hpp"

namespace smartmaze {

namespace {

/// Appends the image's pixels as they look on white paper.
void append_band(const wxImage& band, DecodedPicture& photo) {
    const unsigned char* rgb = band.GetData();
    const unsigned char* alpha = band.GetAlpha();
    for (int left = band.GetWidth() * band.GetHeight(); left > 0; --left, rgb += 3) {
        const Colour colour{rgb[0], rgb[1], rgb[2]};
        photo.pixels.push_back(
            alpha == nullptr ? colour : mix(Colour::of(0xFFFFFF), colour, *alpha++ / 255.0));
    }
}

}  // namespace

DecodedPicture to_screen_size(const wxImage& image, Progress& progress) {
    constexpr double longest_side = 2560;
    const double scale =
        std::min(longest_side / std::max(image.GetWidth(), image.GetHeight()), 1.0);
    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(length * scale)); };
    DecodedPicture photo{scaled(image.GetWidth()), scaled(image.GetHeight()), {}};

    const auto source_row = [&](int y) {
        return static_cast<int>(std::int64_t{y} * image.GetHeight() / photo.height);
    };
    for_each_band(image, photo.height, progress, [&](int top, int count) {
        wxImage band = band_of(image, source_row(top), source_row(top + count) - source_row(top));
        if (band.HasMask() && !band.HasAlpha()) band.InitAlpha();
        if (scale < 1) band.Rescale(photo.width, count, wxIMAGE_QUALITY_BOX_AVERAGE);
        append_band(band, photo);
    });
    return photo;
}

PagePicture to_page_picture(const wxImage& image, Progress& progress) {
    GreyPicture grey{image.GetWidth(), image.GetHeight(), {}};
    grey.pixels.reserve(static_cast<std::size_t>(grey.width) *
                        static_cast<std::size_t>(grey.height));
    for_each_band(image, grey.height, progress, [&](int top, int count) {
        const GreyPicture band = to_grey(band_of(image, top, count));
        grey.pixels.insert(grey.pixels.end(), band.pixels.begin(), band.pixels.end());
    });
    return {std::move(grey), to_screen_size(image, progress)};
}

}  // namespace smartmaze
