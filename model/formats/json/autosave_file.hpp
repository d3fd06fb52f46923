#pragma once

#include <functional>
#include <memory>

#include "model/document.hpp"

/// The autosave's index. Each maze is a .smaze beside it, written once, so that a move in a large
/// maze rewrites only the run.
namespace smartmaze {

/// A document as the autosave holds it.
struct AutosaveEntry {
    std::shared_ptr<const Document> copy;  ///< Without its run. Its autosave_id names its file.
    RunLog log;
    std::string file;
    bool unsaved_edits = false;
    bool was_opened = false;
};

/// The open document is the last.
std::string write_autosave(const std::vector<AutosaveEntry>& documents);

struct AutosaveContent {
    std::vector<Document> documents;
    std::optional<Error> run_error{};  ///< Of a damaged run, which is kept as far as it is sound.
};

/// Gives the maze of an entry, or nothing to have that entry left out.
using MazeReader = std::function<std::optional<Document>(std::uint64_t autosave_id)>;
Result<AutosaveContent> read_autosave(std::string_view text, const MazeReader& read_maze,
                                      Progress& progress);

}  // namespace smartmaze
