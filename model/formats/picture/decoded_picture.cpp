#include "model/formats/picture/decoded_picture.hpp"

namespace smartmaze {

GreyPicture to_grey(const DecodedPicture& picture, const Progress& progress) {
    GreyPicture grey{picture.width, picture.height,
                     filled(picture.pixels.size(), std::uint8_t{0}, progress)};
    for (std::ptrdiff_t y = 0; y < picture.height; ++y) {
        progress.check();
        const auto row = picture.pixels.begin() + y * picture.width;
        // These are JPEG's own weights, which leave its coarser colour noise out of the grey.
        std::transform(
            row, row + picture.width, grey.pixels.begin() + y * picture.width, [](Colour colour) {
                return static_cast<std::uint8_t>(
                    (colour.red * 299 + colour.green * 587 + colour.blue * 114 + 500) / 1000);
            });
    }
    return grey;
}

}  // namespace smartmaze
