#include "app/storage/maze_import.hpp"

#include <wx/strconv.h>

#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "app/storage/files.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/formats/format.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/embedded_maze.hpp"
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
    const auto has_at = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    if (has_at(0, "%PDF-")) return "PDF";
    if (has_at(4, "ftypavif")) return "AVIF";
    if (has_at(4, "ftyphei") || has_at(4, "ftypmif1")) return "HEIC";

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
    extensions.insert(extensions.end(), {challenge_extension, ".maze", ".lay"});
    for (const FormatSpec& spec : all_formats()) {
        if (!spec.has(FormatSpec::picture) && !spec.has(FormatSpec::write_only))
            extensions.push_back(spec.extension);
    }
    return extensions;
}

ImportedMaze import_with_picture(const std::string& path, Progress& progress,
                                 const ImportHints& hints) {
    const auto bytes = read_file(path, progress);
    if (!bytes) return {bytes.error()};

    const bool has_ends = hints.picture.start || hints.picture.goal;
    if (auto own = embedded_maze_in(*bytes, progress))
        return {with_given_ends(*std::move(own), hints.picture, progress)};
    if (picture_kind(*bytes) && !is_maz(*bytes)) {
        auto decoded = decode_picture(*bytes, progress);
        if (!decoded) return {decoded.error()};
        const auto picture = std::make_shared<const PagePicture>(*std::move(decoded));
        return {read_maze_picture(*picture, hints.picture, progress), picture};
    }

    if (has_ends) return {Error{ErrorCode::ends_need_a_picture}};
    if (is_maz(*bytes)) return {read_maz(*bytes, progress)};

    auto document = read_text(*bytes, progress, hints.symbols);
    if (const auto kind = document ? std::nullopt : unread_kind_of(*bytes))
        return {Error{ErrorCode::unread_kind_of_file, {*kind}}};
    if (document && extension_of(path) == ".smaze") document->file = path;
    return {std::move(document)};
}

Result<DecodedPicture> read_photo_file(const std::string& path, Progress& progress) {
    const auto bytes = read_file(path, progress);
    return bytes ? decode_photo(*bytes, progress) : bytes.error();
}

}  // namespace smartmaze
