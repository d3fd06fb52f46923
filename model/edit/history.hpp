#pragma once

#include <memory>

#include "model/document.hpp"
#include "model/edit/change.hpp"

namespace smartmaze {

// clang-format off
/// What one entry of the history did.
enum class EditKind {
    carve, wall, erase, cut, move_start, move_goal, restart, new_maze, open, blank_sheet, fill_in,
    resize, outline, clear_outline, piece,
};
// clang-format on

/// Undo and redo for a document. A pen stroke stores only what it changed. An entry that replaces
/// the maze stores the whole document. Past limits::history_bytes the oldest entries are forgotten,
/// but never the latest one or an unsaved drawing.
class History {
public:
    struct Label {
        EditKind kind;
        Grid grid;       ///< Of the maze that it edited or brought.
        Cell where = 0;  ///< Where a stroke began.
    };

    /// Edits the maze as a new entry, and restarts the run. Undo brings both back.
    void edit(Document& document, EditKind kind, Cell where, Changes changes);

    /// Edits the maze as part of the latest entry, which edit() made.
    void extend(Document& document, Changes changes);

    /// Replaces the document. An edit of the same maze, such as filling in, keeps its title,
    /// appearance and file.
    void replace(Document& document, EditKind kind, Document next);

    /// The other documents in the history whose drawing is in no file, oldest first.
    std::vector<Document*> unsaved_drawings();
    bool has_unsaved_drawing() const {
        return std::ranges::any_of(entries_, &Step::holds_unsaved_drawing);
    }

    /// Undoes or redoes until this many entries are in effect.
    void go_to(Document& document, std::size_t position);

    std::size_t position() const { return position_; }
    std::size_t size() const { return entries_.size(); }
    Label label(std::size_t index) const { return entries_[index].label; }

private:
    /// One entry. It holds the state before the edit while applied, and after it while undone.
    struct Step {
        Label label;
        Changes changes{};
        std::unique_ptr<Run> run{};  ///< Null if the run held nothing worth restoring.
        std::unique_ptr<Document> document{};

        bool holds_unsaved_drawing() const { return document && document->has_unsaved_drawing(); }
        std::size_t bytes() const;
    };

    void add(Document& document, Step step);
    void forget_oldest();
    static void undo_or_redo(Document& document, Step& step);

    std::vector<Step> entries_;
    std::size_t position_ = 0;
};

}  // namespace smartmaze
