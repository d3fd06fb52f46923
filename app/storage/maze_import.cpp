#include "app/storage/maze_import.hpp"

#include "app/storage/files.hpp"
#include "model/formats/maze_text.hpp"
#include "model/formats/micromouse.hpp"

namespace smartmaze {

Result<Document> import_file(const std::string& path, Progress& progress) {
    const auto bytes = read_file(path);
    if (!bytes) return bytes.error();

    if (is_maz(*bytes)) return read_maz(*bytes, progress);

    auto document = import_text(decode_text(*bytes), progress);
    if (document && extension_of(path) == ".smaze") document->file = path;
    return document;
}

Result<Document> import_text(std::string_view text, Progress& progress) {
    return read_maze_text(text, progress);
}

}  // namespace smartmaze
