#include "app/storage/maze_import.hpp"

#include <wx/strconv.h>

#include "app/storage/files.hpp"
#include "app/storage/pictures.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/text/maze_text.hpp"

namespace smartmaze {
namespace {

bool is_utf8_text(std::string_view bytes, const Progress& progress) {
    while (!bytes.empty()) {
        progress.check();
        const std::string_view lines = bytes.substr(0, bytes.find('\n', file_piece));
        const auto length = wxMBConvStrictUTF8{}.ToWChar(nullptr, 0, lines.data(), lines.size());
        if (length == wxCONV_FAILED || lines.find('\0') != lines.npos) return false;
        bytes.remove_prefix(lines.size());
    }
    return true;
}

Result<Document> read_text(std::string_view bytes, Progress& progress) {
    // Decoding takes many times longer than reading. UTF-8 needs none, and in a save the JSON
    // parser checks it.
    if (bytes.starts_with('{') || is_utf8_text(bytes, progress)) {
        auto document = read_maze_text(bytes, progress);
        if (document || document.error().fault != Fault::bad_json) return document;
    }

    const std::string text = decode_text(bytes, progress);
    if (text.empty()) return Error{Fault::unknown_format};
    return read_maze_text(text, progress);
}

}  // namespace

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
