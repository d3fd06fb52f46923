#include "model/formats/picture/picture_header.hpp"

#include <cstdint>
#include <cstdlib>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

using namespace std::string_view_literals;

struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

Size png_size(std::string_view bytes) {
    if (bytes.find("IHDR") != 12) return {};
    return {number_at(bytes, 16, 4), number_at(bytes, 20, 4)};
}

/// Where the segment that states the size begins. An earlier one may hold a thumbnail.
std::size_t jpeg_frame(std::string_view bytes) {
    std::size_t at = 2;
    while (number_at(bytes, at, 1) == 0xFF) {
        const std::uint32_t marker = number_at(bytes, at + 1, 1);
        const bool is_table = marker == 0xC4 || marker == 0xC8 || marker == 0xCC;
        if ((marker & 0xF0) == 0xC0 && !is_table) return at;

        const bool has_no_length = marker <= 0x01 || (marker >= 0xD0 && marker <= 0xD9);
        if (has_no_length) break;
        at += marker == 0xFF ? 1 : 2 + number_at(bytes, at + 2, 2);
    }
    return bytes.size();
}

Size jpeg_size(std::string_view bytes) {
    const std::size_t frame = jpeg_frame(bytes);
    return {number_at(bytes, frame + 7, 2), number_at(bytes, frame + 5, 2)};
}

Size bmp_size(std::string_view bytes) {
    constexpr std::uint32_t oldest_header = 12;
    if (number_at(bytes, 14, 4, std::endian::little) == oldest_header) {
        return {number_at(bytes, 18, 2, std::endian::little),
                number_at(bytes, 20, 2, std::endian::little)};
    }
    // The height is negative when the rows run from the top.
    const std::int64_t height =
        static_cast<std::int32_t>(number_at(bytes, 22, 4, std::endian::little));
    return {number_at(bytes, 18, 4, std::endian::little), std::abs(height)};
}

Size size_of(std::string_view bytes, PictureKind kind) {
    switch (kind) {
    case PictureKind::png: return png_size(bytes);
    case PictureKind::jpeg: return jpeg_size(bytes);
    case PictureKind::bmp: break;
    }
    return bmp_size(bytes);
}

/// The JPEG decoder makes up whatever is missing, where the others fail.
bool is_cut_short(std::string_view bytes, PictureKind kind) {
    return kind == PictureKind::jpeg && bytes.find("\xFF\xD9", jpeg_frame(bytes)) == bytes.npos;
}

}  // namespace

std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size,
                        std::endian order) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const std::size_t index = order == std::endian::big ? at + i : at + size - 1 - i;
        number =
            number << 8 | (index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U);
    }
    return number;
}

std::optional<PictureKind> picture_kind(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return PictureKind::png;
    if (bytes.starts_with("\xFF\xD8\xFF")) return PictureKind::jpeg;

    // A title may begin with BM too, but has no zeros where the header's length does.
    if (bytes.starts_with("BM") && bytes.size() > 18 && bytes.substr(15, 3) == "\0\0\0"sv)
        return PictureKind::bmp;
    return std::nullopt;
}

std::optional<Error> check_picture(std::string_view bytes, PictureKind kind) {
    const auto [width, height] = size_of(bytes, kind);
    if (width == 0 || height == 0) return Error{ErrorCode::bad_picture};
    if (width > limits::picture_pixels / height)
        return error_with(ErrorCode::picture_too_large, limits::picture_pixels);
    if (is_cut_short(bytes, kind)) return Error{ErrorCode::bad_picture};
    return std::nullopt;
}

}  // namespace smartmaze
