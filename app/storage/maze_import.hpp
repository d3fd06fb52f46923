#pragma once

#include "model/document.hpp"
#include "model/formats/picture/picture_ends.hpp"
#include "model/formats/text/symbol_roles.hpp"

namespace smartmaze {

/// What the files that we can open are usually called, for the file picker.
std::vector<std::string_view> import_extensions();

/// What a person has told of a file that does not say it itself.
struct ImportHints {
    NamedSymbols symbols{};
    PictureHints picture{};
};

/// A maze, with the picture that it was read from, if any, so that the two can be compared.
struct ImportedMaze {
    Result<Document> document;
    std::shared_ptr<const PagePicture> picture{};
};

/// Opens a maze in any format that we read. The content tells which, never the name.
ImportedMaze import_with_picture(const std::string& path, Progress& progress,
                                 const ImportHints& hints);

inline Result<Document> import_file(const std::string& path, Progress& progress,
                                    const ImportHints& hints = {}) {
    return import_with_picture(path, progress, hints).document;
}

/// In colour, and no larger than a screen can use.
Result<DecodedPicture> read_photo_file(const std::string& path,
                                       Progress& progress = Progress::none());

}  // namespace smartmaze
