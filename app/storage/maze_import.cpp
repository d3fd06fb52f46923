#include "app/storage/maze_import.hpp"

#include "app/storage/files.hpp"
#include "app/storage/pictures.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/text/maze_text.hpp"

namespace smartmaze {

Result<Document> import_file(const std::string& path, Progress& progress) {
    const auto bytes = read_file(path);
    if (!bytes) return bytes.error();

    if (is_maz(*bytes)) return read_maz(*bytes, progress);
    if (picture_kind(*bytes)) {
        const auto picture = decode_picture(*bytes);
        return picture ? read_maze_picture(*picture, progress) : picture.error();
    }

    const std::string text = decode_text(*bytes);
    if (text.empty() && !bytes->empty()) return Error{Fault::unknown_format};
    auto document = read_maze_text(text, progress);
    if (document && extension_of(path) == ".smaze") document->file = path;
    return document;
}

}  // namespace smartmaze
