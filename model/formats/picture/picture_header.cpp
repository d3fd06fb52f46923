#include "model/formats/picture/picture_header.hpp"

#include <cstdint>
#include <cstdlib>
#include "model/text_utils.hpp"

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

/// A GIF's colour table follows these flags, if they say that it has one.
std::size_t gif_table_length(std::uint32_t flags) {
    return (flags & 0x80) != 0 ? std::size_t{6} << (flags & 7) : 0;
}

/// Each of a GIF's blocks begins with its length, and an empty one ends them.
std::size_t after_gif_blocks(std::string_view bytes, std::size_t at) {
    while (number_at(bytes, at, 1) != 0) at += 1 + number_at(bytes, at, 1);
    return at + 1;
}

/// Where the first frame begins, after any extensions.
std::size_t gif_frame(std::string_view bytes) {
    std::size_t at = 13 + gif_table_length(number_at(bytes, 10, 1));
    while (number_at(bytes, at, 1) == '!') at = after_gif_blocks(bytes, at + 2);
    return at;
}

/// A frame may be larger than the size that the file states.
Size gif_size(std::string_view bytes) {
    const std::size_t frame = gif_frame(bytes);
    const bool has_frame = number_at(bytes, frame, 1) == ',';
    const auto larger = [&](std::size_t stated, std::size_t in_frame) {
        return std::max(number_at(bytes, stated, 2, std::endian::little),
                        has_frame ? number_at(bytes, frame + in_frame, 2, std::endian::little) : 0);
    };
    return {larger(6, 5), larger(8, 7)};
}

Size size_of(std::string_view bytes, PictureKind kind) {
    switch (kind) {
    case PictureKind::png: return png_size(bytes);
    case PictureKind::jpeg: return jpeg_size(bytes);
    case PictureKind::bmp: return bmp_size(bytes);
    case PictureKind::gif: return gif_size(bytes);
    default: return {};
    }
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

    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return PictureKind::gif;
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP")
        return PictureKind::webp;
    if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) return PictureKind::tiff;

    constexpr std::size_t longest_preamble = 4000;
    std::string_view text = bytes.substr(0, longest_preamble);
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (trimmed(text).starts_with('<') && text.find("<svg") != text.npos) return PictureKind::svg;
    return std::nullopt;
}

std::optional<std::string> first_frame_of_gif(std::string_view bytes) {
    const std::size_t frame = gif_frame(bytes);
    const std::size_t end =
        after_gif_blocks(bytes, frame + 11 + gif_table_length(number_at(bytes, frame + 9, 1)));
    if (number_at(bytes, frame, 1) != ',' || end > bytes.size()) return std::nullopt;
    return std::string{bytes.substr(0, end)} + ';';
}

std::optional<Error> check_picture_size(std::int64_t width, std::int64_t height,
                                        std::int64_t most_pixels) {
    if (width <= 0 || height <= 0) return Error{ErrorCode::bad_picture};
    if (width > most_pixels / height) return error_with(ErrorCode::picture_too_large, most_pixels);
    return std::nullopt;
}

std::optional<Error> check_picture_header(std::string_view bytes, PictureKind kind,
                                          std::int64_t most_pixels) {
    const auto [width, height] = size_of(bytes, kind);
    if (auto error = check_picture_size(width, height, most_pixels)) return error;
    if (is_cut_short(bytes, kind)) return Error{ErrorCode::bad_picture};
    return std::nullopt;
}

}  // namespace smartmaze
