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

using MazeReader = std::function<Result<Document>(std::uint64_t autosave_id)>;

Result<std::vector<Document>> read_autosave(std::string_view text, const MazeReader& read_maze,
                                            Progress& progress);

}  // namespace smartmaze
