#include <png.h>
#include <cstring>
#include "app/pictures/decoders.hpp"

namespace smartmaze {

namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes) : unread_{bytes} {
        if (info == nullptr) throw std::bad_alloc{};
        png_set_read_fn(png, &unread_, [](png_structp self, png_bytep to, std::size_t count) {
            auto& unread = *static_cast<std::string_view*>(png_get_io_ptr(self));
            if (count > unread.size()) png_error(self, "cut short");
            std::memcpy(to, unread.data(), count);
            unread.remove_prefix(count);
        });
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp self, png_const_charp) { png_longjmp(self, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);

private:
    std::string_view unread_;
};

}  // namespace

Result<DecodedPicture> decode_png(std::string_view bytes, Progress& progress) {
    const PngReader reader{bytes};
    png_struct* const png = reader.png;
    int passes = 0;
    const auto ask_for_rgb_on_white = [&] {
        png_read_info(png, reader.info);
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        const png_color_16 white{0, 255, 255, 255, 255};
        png_set_background(png, &white, PNG_BACKGROUND_GAMMA_SCREEN, 0, 1);
        passes = png_set_interlace_handling(png);
        png_read_update_info(png, reader.info);
    };
    if (!succeeds(png_jmpbuf(png), ask_for_rgb_on_white) || png_get_channels(png, reader.info) != 3)
        return Error{ErrorCode::bad_picture};

    DecodedPicture picture =
        white_picture(static_cast<int>(png_get_image_width(png, reader.info)),
                      static_cast<int>(png_get_image_height(png, reader.info)), progress);
    cv::Mat3b rows = matrix_over(picture);
    progress.begin(static_cast<std::uint64_t>(passes) * static_cast<std::uint64_t>(rows.rows));
    for (int i = 0; i < passes * rows.rows; ++i, progress.advance()) {
        if (!succeeds(png_jmpbuf(png),
                      [&] { png_read_row(png, rows.ptr(i % rows.rows), nullptr); }))
            return Error{ErrorCode::bad_picture};
    }
    return picture;
}

}  // namespace smartmaze
