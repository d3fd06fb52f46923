#include "view/painting/greyscale.hpp"

#include <wx/image.h>

#include "model/settings/colour.hpp"

namespace smartmaze {

GreyPicture to_grey(const wxImage& image) {
    if (!image.IsOk()) return {};
    GreyPicture picture{image.GetWidth(), image.GetHeight(), {}};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) *
                          static_cast<std::size_t>(picture.height));

    const unsigned char* const rgb = image.GetData();
    const unsigned char* const alpha = image.GetAlpha();
    const bool has_mask = image.HasMask();
    const Colour mask{image.GetMaskRed(), image.GetMaskGreen(), image.GetMaskBlue()};
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        const Colour colour{rgb[i * 3], rgb[i * 3 + 1], rgb[i * 3 + 2]};
        // These are JPEG's own weights, which leave its coarser colour noise out of the grey.
        const int luma = (colour.red * 299 + colour.green * 587 + colour.blue * 114 + 500) / 1000;
        const int opacity = has_mask && colour == mask ? 0 : alpha != nullptr ? alpha[i] : 255;
        picture.pixels[i] = static_cast<std::uint8_t>(255 - (255 - luma) * opacity / 255);
    }
    return picture;
}

}  // namespace smartmaze
