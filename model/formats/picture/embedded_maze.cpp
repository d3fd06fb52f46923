#include "model/formats/picture/embedded_maze.hpp"

#include <boost/crc.hpp>
#include "model/formats/challenge/lzw_packing.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {

namespace {

/// By the case of its letters it is optional, private, and to be dropped by an editor.
constexpr std::string_view png_chunk_type = "smMZ";
constexpr std::string_view svg_opening = "<metadata id=\"smartmaze\">";
constexpr std::string_view svg_closing = "</metadata>";
constexpr std::size_t checksum_letters = 6;

std::string payload_for(const Document& document, const boost::crc_32_type& picture,
                        Progress& progress) {
    Document bare{document.maze, RunSetup{document.maze.goals.front()}};
    bare.title = document.title;
    bare.recipe = document.recipe;
    return to_letters(picture.checksum(), checksum_letters) + pack(write_smaze(bare, {}, progress));
}

/// The picture has a margin of one cell all round, and any more height is a heading above that.
std::optional<Document> document_in(std::string_view payload, const boost::crc_32_type& picture,
                                    Position size, Progress& progress) {
    if (!payload.starts_with(to_letters(picture.checksum(), checksum_letters))) return std::nullopt;
    const auto text =
        unpack(payload.substr(checksum_letters), std::size_t{limits::embedded_cells} * 16);
    if (!text) return std::nullopt;
    auto document = read_smaze(*text, progress);
    if (!document || !(size.x > 0 && size.y > 0)) return std::nullopt;

    const Position corner = document->maze.grid.extent() + Position{1, 1};
    const double height = (corner.x + 1) * size.y / size.x;
    document->to_picture = Homography::between({{-1, corner.y - height}, corner}, whole_picture);
    return *std::move(document);
}

struct PngParts {
    boost::crc_32_type picture;  ///< Of its size, palette and pixels.
    std::string_view payload;
};

/// After the signature, each chunk is a length, a type, its data and a checksum.
PngParts parts_of_png(std::string_view png) {
    PngParts parts;
    for (std::size_t at = 8; at + 12 <= png.size(); at += std::size_t{12} + number_at(png, at, 4)) {
        const std::string_view type = png.substr(at + 4, 4);
        const std::string_view data = png.substr(at + 8, number_at(png, at, 4));
        if (type == png_chunk_type) parts.payload = data;
        if (type == "IHDR" || type == "PLTE" || type == "IDAT")
            parts.picture.process_bytes(data.data(), data.size());
    }
    return parts;
}

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

/// Line ends and indentation are left out, since copying a text can change them.
boost::crc_32_type checksum_of_svg(std::string_view before, std::string_view after) {
    boost::crc_32_type checksum;
    for (const std::string_view part :
         {before.substr(std::min(before.find("<svg"), before.size())), after}) {
        for (const char c : part) {
            if (static_cast<unsigned char>(c) > ' ')
                checksum.process_byte(static_cast<unsigned char>(c));
        }
    }
    return checksum;
}

Position size_of_svg(std::string_view svg) {
    constexpr std::string_view opening = "viewBox=\"0 0 ";
    const std::size_t at = svg.find(opening);
    const auto numbers = split(at == svg.npos ? "" : svg.substr(at + opening.size(), 40), " \"");
    if (numbers.size() < 2) return {};
    return {parse_number<double>(numbers[0]).value_or(0),
            parse_number<double>(numbers[1]).value_or(0)};
}

}  // namespace

bool can_embed(const Grid& grid) {
    return grid.cell_count() <= limits::embedded_cells;
}

void embed_in_png(std::string& png, const Document& document, Progress& progress) {
    if (!can_embed(document.maze.grid)) return;
    const std::string chunk =
        std::string{png_chunk_type} + payload_for(document, parts_of_png(png).picture, progress);
    boost::crc_32_type checksum;
    checksum.process_bytes(chunk.data(), chunk.size());

    constexpr std::size_t last_chunk = 12;
    png.insert(png.size() - last_chunk, big_endian(chunk.size() - png_chunk_type.size()) + chunk +
                                            big_endian(checksum.checksum()));
}

void embed_in_svg(std::string& svg, const Document& document, Progress& progress) {
    if (!can_embed(document.maze.grid)) return;
    const std::string payload = payload_for(document, checksum_of_svg(svg, {}), progress);
    svg.insert(svg.rfind("</svg>"),
               std::string{svg_opening} + payload + std::string{svg_closing} + '\n');
}

std::optional<Document> embedded_maze_in(std::string_view bytes, Progress& progress) {
    if (picture_kind(bytes) == PictureKind::png) {
        const PngParts parts = parts_of_png(bytes);
        return document_in(parts.payload, parts.picture,
                           {1.0 * number_at(bytes, 16, 4), 1.0 * number_at(bytes, 20, 4)},
                           progress);
    }

    const bool is_svg = bytes.substr(0, 200).find("<svg") != bytes.npos;
    const std::size_t opening = is_svg ? bytes.rfind(svg_opening) : bytes.npos;
    const std::size_t closing = bytes.find(svg_closing, opening);
    if (closing == bytes.npos) return std::nullopt;
    return document_in(
        bytes.substr(0, closing).substr(opening + svg_opening.size()),
        checksum_of_svg(bytes.substr(0, opening), bytes.substr(closing + svg_closing.size())),
        size_of_svg(bytes), progress);
}

}  // namespace smartmaze
