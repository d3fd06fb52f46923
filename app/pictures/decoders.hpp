#pragma once

#include <csetjmp>
#include <opencv2/core.hpp>
#include "model/error.hpp"
#include "model/formats/picture/decoded_picture.hpp"
#include "model/formats/picture/exif_orientation.hpp"
#include "model/progress.hpp"

namespace smartmaze {

// Each gives a picture at its full size, upright and on white. The first four expect a header that
// check_picture_header() has passed, and the others check the size themselves.
Result<DecodedPicture> decode_png(std::string_view bytes, Progress& progress);
Result<DecodedPicture> decode_jpeg(std::string_view bytes, Progress& progress);
Result<DecodedPicture> decode_bmp(std::string_view bytes, Progress& progress);
/// Its first frame.
Result<DecodedPicture> decode_gif(std::string_view bytes, Progress& progress);
Result<DecodedPicture> decode_webp(std::string_view bytes, Progress& progress);
/// Its first page.
Result<DecodedPicture> decode_tiff(std::string_view bytes, Progress& progress);
/// Its shapes, without text and without anything that it links to.
Result<DecodedPicture> render_svg(std::string_view text, Progress& progress);

DecodedPicture white_picture(int width, int height, const Progress& progress);

/// From four bytes a pixel, whose colours are already multiplied by their alpha or not.
DecodedPicture image_on_white(const std::uint8_t* rgba, int width, int height,
                              bool is_premultiplied);

DecodedPicture upright(DecodedPicture picture, Orientation orientation, Progress& progress);

/// It shares the pixels, so it must not outlive the picture.
inline cv::Mat3b matrix_over(DecodedPicture& picture) {
    static_assert(sizeof(Colour) == sizeof(cv::Vec3b));
    return {picture.height, picture.width, reinterpret_cast<cv::Vec3b*>(picture.pixels.data())};
}

/// Runs a step of a C library that reports an error by jumping to `on_error`. The step must hold
/// nothing that has a destructor.
template <class Step>
bool succeeds(std::jmp_buf& on_error, Step step) {
    if (setjmp(on_error) != 0) return false;
    step();
    return true;
}

}  // namespace smartmaze
