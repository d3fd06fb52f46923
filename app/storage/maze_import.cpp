#include "app/storage/maze_import.hpp"

#include <wx/strconv.h>

#include "app/storage/files.hpp"
#include "app/storage/picture_decoder.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/formats/format.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/text/maze_text.hpp"

namespace smartmaze {
namespace {

bool is_utf8_text(std::string_view bytes) {
    return bytes.find('\0') == bytes.npos &&
           wxMBConvStrictUTF8{}.ToWChar(nullptr, 0, bytes.data(), bytes.size()) != wxCONV_FAILED;
}

Result<Document> read_text(std::string_view bytes, Progress& progress) {
    // Decoding takes many times longer than reading. UTF-8 needs none, and in a save the JSON
    // parser checks it.
    if (bytes.starts_with('{') || is_utf8_text(bytes)) {
        auto document = read_maze_text(bytes, progress);
        if (document || document.error().code != ErrorCode::bad_json) return document;
    }

    const std::string text = decode_text(bytes);
    if (text.empty()) return Error{ErrorCode::unknown_format};
    return read_maze_text(text, progress);
}

}  // namespace

std::vector<std::string_view> import_extensions() {
    std::vector extensions = picture_extensions();
    extensions.insert(extensions.end(), {challenge_extension, ".maze"});
    for (const FormatSpec& spec : all_formats()) {
        if (!spec.has(FormatSpec::picture)) extensions.push_back(spec.extension);
    }
    return extensions;
}

Result<Document> import_file(const std::string& path, Progress& progress) {
    const auto bytes = read_file(path, progress);
    if (!bytes) return bytes.error();

    if (is_maz(*bytes)) return read_maz(*bytes, progress);
    if (picture_kind(*bytes)) {
        const auto picture = decode_picture(*bytes, progress);
        return picture ? read_maze_picture(*picture, progress) : picture.error();
    }

    auto document = read_text(*bytes, progress);
    if (document && extension_of(path) == ".smaze") document->file = path;
    return document;
}

}  // namespace smartmaze
