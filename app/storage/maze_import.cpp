#include "app/storage/maze_import.hpp"

#include "app/storage/files.hpp"
#include "model/formats/smaze.hpp"
#include "model/text.hpp"

namespace smartmaze {

Result<Document> import_file(const std::string& path, Progress& progress) {
    const auto bytes = read_file(path);
    if (!bytes) return bytes.error();

    auto document = import_text(decode_text(*bytes), progress);
    if (document && extension_of(path) == ".smaze") document->file = path;
    return document;
}

Result<Document> import_text(std::string_view text, Progress& progress) {
    if (trimmed(text).empty()) return Error{Fault::empty_file};
    if (trimmed(text).starts_with('{')) return read_smaze(text, progress);
    return Error{Fault::unknown_format};
}

}  // namespace smartmaze
