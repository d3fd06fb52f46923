#include <cstdio>
#include <cstdlib>
#include <memory>

#include "app/pictures/decoders.hpp"
#include "app/pictures/picture_decoder.hpp"

// It needs <cstdio> first.
#include <jpeglib.h>

namespace smartmaze {
namespace {

/// The library's state for one file. It prints nothing, and on an error jumps to `on_error`.
template <class State>
struct JpegSession {
    JpegSession() {
        state.err = jpeg_std_error(&errors);
        state.client_data = this;
        errors.output_message = [](j_common_ptr) {};
        errors.error_exit = [](j_common_ptr self) {
            std::longjmp(static_cast<JpegSession*>(self->client_data)->on_error, 1);
        };
    }
    JpegSession(const JpegSession&) = delete;
    JpegSession& operator=(const JpegSession&) = delete;
    ~JpegSession() { jpeg_destroy(reinterpret_cast<j_common_ptr>(&state)); }

    State state{};
    jpeg_error_mgr errors{};
    std::jmp_buf on_error{};
};

/// The library does not convert CMYK. Its values are stored inverted, so that 255 is no ink.
void take_cmyk_row(const std::vector<cv::Vec4b>& inks, cv::Vec3b* row) {
    for (const cv::Vec4b& ink : inks) *row++ = cv::Vec3b{ink[0], ink[1], ink[2]} * (ink[3] / 255.0);
}

}  // namespace

Result<DecodedPicture> decode_jpeg(std::string_view bytes, Progress& progress) {
    JpegSession<jpeg_decompress_struct> session;
    jpeg_decompress_struct& jpeg = session.state;
    const auto begin = [&] {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()),
                     static_cast<unsigned>(bytes.size()));
        jpeg_read_header(&jpeg, TRUE);
        if (jpeg.out_color_space != JCS_CMYK) jpeg.out_color_space = JCS_RGB;
        jpeg_start_decompress(&jpeg);
    };
    if (!succeeds(session.on_error, begin)) return Error{ErrorCode::bad_picture};

    DecodedPicture picture = white_picture(static_cast<int>(jpeg.output_width),
                                           static_cast<int>(jpeg.output_height), progress);
    cv::Mat3b rows = matrix_over(picture);
    std::vector<cv::Vec4b> inks(jpeg.out_color_space == JCS_CMYK ? jpeg.output_width : 0);
    progress.begin(jpeg.output_height);
    for (int y = 0; y < rows.rows; ++y, progress.advance()) {
        JSAMPROW row = inks.empty() ? rows.ptr(y) : inks.front().val;
        if (!succeeds(session.on_error, [&] { jpeg_read_scanlines(&jpeg, &row, 1); }))
            return Error{ErrorCode::bad_picture};
        take_cmyk_row(inks, rows[y]);
    }
    return upright(std::move(picture), orientation_of(bytes), progress);
}

std::string encode_jpeg(DecodedPicture picture) {
    constexpr int quality = 70;
    JpegSession<jpeg_compress_struct> session;
    jpeg_compress_struct& jpeg = session.state;
    cv::Mat3b rows = matrix_over(picture);
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    const auto write = [&] {
        jpeg_create_compress(&jpeg);
        jpeg_mem_dest(&jpeg, &buffer, &size);
        jpeg.image_width = static_cast<JDIMENSION>(picture.width);
        jpeg.image_height = static_cast<JDIMENSION>(picture.height);
        jpeg.input_components = 3;
        jpeg.in_color_space = JCS_RGB;
        jpeg_set_defaults(&jpeg);
        jpeg_set_quality(&jpeg, quality, TRUE);
        jpeg_start_compress(&jpeg, TRUE);
        for (int y = 0; y < rows.rows; ++y) {
            JSAMPROW row = rows.ptr(y);
            jpeg_write_scanlines(&jpeg, &row, 1);
        }
        jpeg_finish_compress(&jpeg);
    };
    if (!succeeds(session.on_error, write)) throw std::bad_alloc{};

    const std::unique_ptr<unsigned char, void (*)(void*)> written{buffer, std::free};
    return {reinterpret_cast<const char*>(written.get()), size};
}

}  // namespace smartmaze
