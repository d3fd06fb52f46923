#include "model/edit/history.hpp"

#include <algorithm>
#include <span>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

/// Finding the nearest goal would search the maze after every edit, so that is left until play.
Run unbegun_run(const Maze& maze) {
    return Run{maze, maze.goals.front()};
}

bool continues_document(EditKind kind) {
    return kind == EditKind::fill_in || kind == EditKind::resize || kind == EditKind::clear_outline;
}

void transfer_identity(Document& from, Document& to) {
    to.title = from.title;
    to.appearance = from.appearance;
    to.file = from.file;
    to.autosave_id = 0;
    to.unsaved_edits = true;
    from.unsaved_edits = false;
}

}  // namespace

void History::edit(Document& document, EditKind kind, Cell where, Changes changes) {
    add(document, {.label = {kind, document.maze.grid, where}, .changes = std::move(changes)});
}

void History::extend(Document& document, Changes changes) {
    // Undo runs through an entry's changes from the back, so new ones go there.
    for (Change& change : changes) {
        apply_and_invert(document.maze, change);
        entries_.back().changes.push_back(std::move(change));
    }
    document.run = unbegun_run(document.maze);
    document.unsaved_edits = true;
    document.autosave_id = 0;
}

void History::replace(Document& document, EditKind kind, Document next) {
    const Label label{kind, next.maze.grid};
    add(document, {.label = label, .document = std::make_unique<Document>(std::move(next))});
}

std::vector<Document*> History::unsaved_drawings() {
    std::vector<Document*> drawings;
    for (const Step& step : entries_) {
        if (step.holds_unsaved_drawing()) drawings.push_back(step.document.get());
    }
    return drawings;
}

void History::go_to(Document& document, std::size_t position) {
    while (position_ > position) {
        Step& step = entries_[--position_];
        std::ranges::reverse(step.changes);
        undo_or_redo(document, step);
        std::ranges::reverse(step.changes);
    }
    while (position_ < std::min(position, size())) undo_or_redo(document, entries_[position_++]);
}

void History::add(Document& document, Step step) {
    // The redo entries are dropped, but one that holds an unsaved drawing moves to the front.
    while (size() > position_) {
        Step dropped = std::move(entries_.back());
        entries_.pop_back();
        if (!dropped.holds_unsaved_drawing()) continue;

        dropped.label.kind = EditKind::open;
        entries_.insert(entries_.begin(), std::move(dropped));
        ++position_;
    }
    entries_.push_back(std::move(step));
    go_to(document, size());
    if (entries_.back().document || entries_.back().run) forget_oldest();
}

void History::forget_oldest() {
    // The latest entry and the unsaved drawings stay in any case, and so are not counted.
    std::size_t kept_from = size() - 1;
    for (std::size_t bytes = 0; kept_from > 0; --kept_from) {
        const Step& step = entries_[kept_from - 1];
        if (!step.holds_unsaved_drawing()) bytes += step.bytes();
        if (bytes > limits::history_bytes) break;
    }

    const auto end = entries_.begin() + static_cast<std::ptrdiff_t>(kept_from);
    const auto forgotten = std::remove_if(
        entries_.begin(), end, [](const Step& step) { return !step.holds_unsaved_drawing(); });
    for (Step& drawing : std::span{entries_.begin(), forgotten})
        drawing.label.kind = EditKind::open;
    entries_.erase(forgotten, end);
    position_ = size();
}

std::size_t History::Step::bytes() const {
    const std::size_t own =
        sizeof(Step) + changes.size() * sizeof(Change) + (run ? run->bytes() : 0);
    if (!document) return own;
    const Maze& maze = document->maze;
    constexpr std::size_t stored_cell_bytes = 320;  // with its sides and its links
    const std::size_t cells =
        maze.grid.stored_cells() != nullptr ? maze.grid.cells_per_floor() * stored_cell_bytes : 0;
    return own + cells + (document->backdrop ? document->backdrop->jpeg.size() : 0) +
           sizeof(Document) + maze.passages.bytes() + maze.cut.bytes() + maze.drawn.bytes() +
           document->run.bytes();
}

void History::undo_or_redo(Document& document, Step& step) {
    if (step.document) {
        if (continues_document(step.label.kind)) transfer_identity(document, *step.document);
        std::swap(document, *step.document);
        return;
    }
    for (Change& change : step.changes) apply_and_invert(document.maze, change);
    if (!step.changes.empty()) {
        document.unsaved_edits = true;
        document.autosave_id = 0;
    }

    auto kept =
        document.run.is_worth_keeping() ? std::make_unique<Run>(std::move(document.run)) : nullptr;
    document.run = step.run ? std::move(*step.run) : unbegun_run(document.maze);
    step.run = std::move(kept);
}

}  // namespace smartmaze
