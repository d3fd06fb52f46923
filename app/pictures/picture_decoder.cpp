#include "app/pictures/picture_decoder.hpp"

#include <opencv2/imgproc.hpp>
#include "app/pictures/decoders.hpp"
#include "model/formats/picture/picture_header.hpp"

namespace smartmaze {

namespace {

/// Calls visit(rows) for a few of them at a time, since the library's work on a whole picture
/// cannot be cancelled. Each row stands for an equal share of the pixels.
template <class Visit>
void for_each_band(std::size_t pixels, int rows, Progress& progress, Visit visit) {
    const auto in_band =
        static_cast<int>((static_cast<std::size_t>(rows) << 20) / (pixels + (1 << 20)) + 1);
    progress.begin(static_cast<std::uint64_t>(rows));
    for (int top = 0; top < rows; top += in_band) {
        visit(cv::Range{top, std::min(top + in_band, rows)});
        progress.advance(static_cast<std::uint64_t>(in_band));
    }
}

Result<DecodedPicture> decode_upright(std::string_view bytes, Progress& progress) {
    const auto kind = picture_kind(bytes);
    if (!kind) return Error{ErrorCode::not_a_picture};
    if (kind == PictureKind::webp) return decode_webp(bytes, progress);
    if (kind == PictureKind::tiff) return decode_tiff(bytes, progress);
    if (kind == PictureKind::svg) return render_svg(bytes, progress);

    if (auto error = check_picture_header(bytes, *kind)) return *error;
    if (kind == PictureKind::png) return decode_png(bytes, progress);
    if (kind == PictureKind::jpeg) return decode_jpeg(bytes, progress);
    return kind == PictureKind::gif ? decode_gif(bytes, progress) : decode_bmp(bytes, progress);
}

DecodedPicture to_screen_size(DecodedPicture picture, Progress& progress) {
    constexpr double longest_side = 2560;
    const double scale = longest_side / std::max(picture.width, picture.height);
    if (scale >= 1) return picture;

    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(length * scale)); };
    DecodedPicture photo = white_picture(scaled(picture.width), scaled(picture.height), progress);
    const auto source_row = [&](int y) {
        return static_cast<int>(std::int64_t{y} * picture.height / photo.height);
    };
    for_each_band(picture.pixels.size(), photo.height, progress, [&](cv::Range rows) {
        const cv::Mat band = matrix_over(photo).rowRange(rows);
        cv::resize(matrix_over(picture).rowRange(source_row(rows.start), source_row(rows.end)),
                   band, band.size(), 0, 0, cv::INTER_AREA);
    });
    return photo;
}

}  // namespace

DecodedPicture white_picture(int width, int height, const Progress& progress) {
    return {width, height,
            filled(static_cast<std::size_t>(width) * static_cast<std::size_t>(height),
                   Colour::of(0xFFFFFF), progress)};
}

DecodedPicture image_on_white(const std::uint8_t* rgba, int width, int height,
                              bool is_premultiplied) {
    DecodedPicture picture = white_picture(width, height, Progress::none());
    for (Colour& pixel : picture.pixels) {
        const int alpha = rgba[3];
        const auto on_white = [&](int value) {
            return static_cast<std::uint8_t>(
                std::min(255, (is_premultiplied ? value : value * alpha / 255) + 255 - alpha));
        };
        pixel = {on_white(rgba[0]), on_white(rgba[1]), on_white(rgba[2])};
        rgba += 4;
    }
    return picture;
}

DecodedPicture upright(DecodedPicture picture, Orientation orientation, Progress& progress) {
    if (orientation == Orientation{}) return picture;

    const cv::Mat3b source = matrix_over(picture);
    if (orientation.mirrored) {
        for_each_band(source.total(), source.rows, progress, [&](cv::Range rows) {
            cv::flip(source.rowRange(rows), source.rowRange(rows), 1);
        });
    }
    const int turns = orientation.quarter_turns;
    if (turns == 0) return picture;

    const bool is_on_side = turns % 2 == 1;
    DecodedPicture turned = is_on_side ? white_picture(picture.height, picture.width, progress)
                                       : white_picture(picture.width, picture.height, progress);
    constexpr std::array rotations{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180,
                                   cv::ROTATE_90_COUNTERCLOCKWISE};
    for_each_band(source.total(), turned.height, progress, [&](cv::Range rows) {
        const cv::Range from =
            turns == 1 ? rows : cv::Range{turned.height - rows.end, turned.height - rows.start};
        cv::rotate(is_on_side ? source.colRange(from) : source.rowRange(from),
                   matrix_over(turned).rowRange(rows),
                   rotations.at(static_cast<std::size_t>(turns - 1)));
    });
    return turned;
}

PagePicture to_page_picture(DecodedPicture picture, Progress& progress) {
    GreyPicture grey = to_grey(picture, progress);
    return {std::move(grey), to_screen_size(std::move(picture), progress)};
}

Result<PagePicture> decode_picture(std::string_view bytes, Progress& progress) {
    auto decoded = decode_upright(bytes, progress);
    if (!decoded) return decoded.error();

    PagePicture picture = to_page_picture(*std::move(decoded), progress);
    picture.lacks_parts =
        picture_kind(bytes) == PictureKind::svg && bytes.find("<use") != bytes.npos;
    return picture;
}

Result<DecodedPicture> decode_photo(std::string_view bytes, Progress& progress) {
    auto decoded = decode_upright(bytes, progress);
    if (!decoded) return decoded.error();
    return to_screen_size(*std::move(decoded), progress);
}

}  // namespace smartmaze
