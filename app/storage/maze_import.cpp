#include "app/storage/maze_import.hpp"

#include <wx/strconv.h>

#include "app/storage/files.hpp"
#include "app/storage/picture_decoder.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/formats/format.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/embedded_maze.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/text/maze_text.hpp"

namespace smartmaze {
namespace {

bool is_utf8_text(std::string_view bytes) {
    return bytes.find('\0') == bytes.npos &&
           wxMBConvStrictUTF8{}.ToWChar(nullptr, 0, bytes.data(), bytes.size()) != wxCONV_FAILED;
}

/// Files that may well show a maze, so that the player should be told the way round.
std::optional<std::string> unread_kind_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto has_at = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    if (has_at(0, "%PDF-")) return "PDF";
    if (has_at(4, "ftypavif")) return "AVIF";
    if (has_at(4, "ftyphei") || has_at(4, "ftypmif1")) return "HEIC";
    if (has_at(0, "GIF87a") || has_at(0, "GIF89a")) return "GIF";
    if (has_at(0, "RIFF") && has_at(8, "WEBP")) return "WebP";
    if (has_at(0, "II*\0"sv) || has_at(0, "MM\0*"sv)) return "TIFF";
    if (bytes.substr(0, 2000).find("<svg") != bytes.npos) return "SVG";
    return std::nullopt;
}

Result<Document> read_text(std::string_view bytes, Progress& progress, const NamedSymbols& named) {
    // Decoding takes many times longer than reading. UTF-8 needs none, and in a save the JSON
    // parser checks it.
    if (bytes.starts_with('{') || is_utf8_text(bytes)) {
        auto document = read_maze_text(bytes, progress, named);
        if (document || document.error().code != ErrorCode::bad_json) return document;
    }

    const std::string text = decode_text(bytes);
    if (text.empty()) return Error{ErrorCode::unknown_format};
    return read_maze_text(text, progress, named);
}

}  // namespace

std::vector<std::string_view> import_extensions() {
    std::vector extensions = picture_extensions();
    extensions.insert(extensions.end(), {challenge_extension, ".maze", ".lay", ".svg"});
    for (const FormatSpec& spec : all_formats()) {
        if (!spec.has(FormatSpec::picture)) extensions.push_back(spec.extension);
    }
    return extensions;
}

Result<Document> import_file(const std::string& path, Progress& progress,
                             const NamedSymbols& named) {
    const auto bytes = read_file(path, progress);
    if (!bytes) return bytes.error();

    if (auto own = embedded_maze_in(*bytes, progress)) return *std::move(own);
    if (is_maz(*bytes)) return read_maz(*bytes, progress);
    if (picture_kind(*bytes)) {
        const auto picture = decode_picture(*bytes, progress);
        return picture ? read_maze_picture(*picture, progress) : picture.error();
    }

    auto document = read_text(*bytes, progress, named);
    if (const auto kind =
            document || bytes->starts_with('{') ? std::nullopt : unread_kind_of(*bytes))
        return Error{ErrorCode::unread_kind_of_file, {*kind}};
    if (document && extension_of(path) == ".smaze") document->file = path;
    return document;
}

}  // namespace smartmaze
