#include "view/canvas/wx_image.hpp"

namespace smartmaze {

wxImage as_image(Raster& raster) {
    static_assert(sizeof(Colour) == 3, "wxImage takes three bytes a pixel");
    return {raster.width(), raster.height(), reinterpret_cast<unsigned char*>(&raster.at(0, 0)),
            true};
}

DecodedPicture picture_of(wxImage image) {
    if (!image.IsOk()) return {};
    if (image.HasMask() && !image.HasAlpha()) image.InitAlpha();

    DecodedPicture picture{image.GetWidth(), image.GetHeight(), {}};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) *
                          static_cast<std::size_t>(picture.height));
    const unsigned char* rgb = image.GetData();
    const unsigned char* alpha = image.GetAlpha();
    for (Colour& pixel : picture.pixels) {
        pixel = {rgb[0], rgb[1], rgb[2]};
        if (alpha != nullptr) pixel = mix(Colour::of(0xFFFFFF), pixel, *alpha++ / 255.0);
        rgb += 3;
    }
    return picture;
}

}  // namespace smartmaze
