#include "view/painting/png_writer.hpp"

#include <png.h>
#include <csetjmp>

namespace smartmaze {

namespace {

class PngWriter {
public:
    PngWriter(int width, int height, int colour_type) {
        if (info_ == nullptr) throw std::bad_alloc{};
        png_set_write_fn(png_, &bytes_, append, [](png_structp) {});
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Most rows of a maze repeat the one above, which this makes into runs of zeros.
        png_set_filter(png_, 0, PNG_FILTER_UP);
        png_set_compression_level(png_, 2);
        run([&] {
            png_set_IHDR(png_, info_, static_cast<png_uint_32>(width),
                         static_cast<png_uint_32>(height), 8, colour_type, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            png_write_info(png_, info_);
        });
    }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

    void add_row(const void* pixels) {
        run([&] { png_write_row(png_, static_cast<png_const_bytep>(pixels)); });
    }

    std::string finish() {
        run([&] { png_write_end(png_, nullptr); });
        return std::move(bytes_);
    }

private:
    /// No exception may pass through the library, which is written in C.
    static void append(png_structp png, png_bytep data, std::size_t count) {
        try {
            static_cast<std::string*>(png_get_io_ptr(png))
                ->append(reinterpret_cast<const char*>(data), count);
            return;
        } catch (const std::bad_alloc&) {
        }
        png_longjmp(png, 1);
    }

    /// With these settings, the only error is a lack of memory.
    template <class Step>
    void run(Step step) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc{};
        step();
    }

    std::string bytes_;
    png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

std::string encode_png(const Raster& raster, Progress& progress) {
    PngWriter png{raster.width(), raster.height(), PNG_COLOR_TYPE_RGB};
    progress.begin(static_cast<std::uint64_t>(raster.height()));
    for (int y = 0; y < raster.height(); ++y, progress.advance()) png.add_row(raster.row(y).data());
    return png.finish();
}

std::string encode_transparent_png(const Raster& on_black, const Raster& on_white,
                                   Progress& progress) {
    PngWriter png{on_black.width(), on_black.height(), PNG_COLOR_TYPE_RGB_ALPHA};
    std::vector<std::array<std::uint8_t, 4>> row(static_cast<std::size_t>(on_black.width()));
    progress.begin(static_cast<std::uint64_t>(on_black.height()));
    for (int y = 0; y < on_black.height(); ++y, progress.advance()) {
        std::ranges::transform(
            on_black.row(y), on_white.row(y), row.begin(), [](Colour dark, Colour light) {
                const int alpha = std::clamp(255 - (light.green - dark.green), 0, 255);
                const auto own = [&](int value) {
                    return static_cast<std::uint8_t>(
                        std::min(255, value * 255 / std::max(alpha, 1)));
                };
                return std::array{own(dark.red), own(dark.green), own(dark.blue),
                                  static_cast<std::uint8_t>(alpha)};
            });
        png.add_row(row.data());
    }
    return png.finish();
}

}  // namespace smartmaze
