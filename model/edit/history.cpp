#include "model/edit/history.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

/// Finding the nearest goal would search the maze at every touch of the pen, so it is left to
/// whoever begins to play.
Run unbegun_run(const Maze& maze) {
    return Run{maze, maze.goals.front()};
}

bool continues_document(Deed deed) {
    return deed == Deed::fill_in || deed == Deed::resize || deed == Deed::clear_outline;
}

void hand_over(Document& from, Document& to) {
    to.title = from.title;
    to.look = from.look;
    to.file = from.file;
    to.unsaved_edits = true;
    from.unsaved_edits = false;
}

}  // namespace

void History::edit(Document& document, Label label, Changes changes) {
    add(document, {.label = label, .changes = std::move(changes)});
}

void History::extend(Document& document, Changes changes) {
    // Undo runs through an entry's changes from the back, so new ones go there.
    for (Change& change : changes) {
        exchange(document.maze, change);
        entries_.back().changes.push_back(std::move(change));
    }
    document.run = unbegun_run(document.maze);
    document.unsaved_edits = true;
}

void History::replace(Document& document, Deed deed, Document next) {
    const Point size{next.maze.grid.width(), next.maze.grid.height()};
    add(document, {.label = {deed, size}, .document = std::make_unique<Document>(std::move(next))});
}

std::vector<Document*> History::unsaved_drawings() {
    std::vector<Document*> drawings;
    for (const Step& step : std::span{entries_}.first(position_)) {
        if (step.document && step.document->has_unsaved_drawing())
            drawings.push_back(step.document.get());
    }
    return drawings;
}

void History::go_to(Document& document, std::size_t position) {
    while (position_ > position) {
        Step& step = entries_[--position_];
        std::ranges::reverse(step.changes);
        flip(document, step);
        std::ranges::reverse(step.changes);
    }
    while (position_ < std::min(position, size())) flip(document, entries_[position_++]);
}

void History::add(Document& document, Step step) {
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(position_), entries_.end());
    entries_.push_back(std::move(step));
    go_to(document, size());
}

void History::flip(Document& document, Step& step) {
    if (step.document) {
        if (continues_document(step.label.deed)) hand_over(document, *step.document);
        std::swap(document, *step.document);
        return;
    }
    for (Change& change : step.changes) exchange(document.maze, change);
    document.unsaved_edits |= !step.changes.empty();

    auto kept =
        document.run.is_worth_keeping() ? std::make_unique<Run>(std::move(document.run)) : nullptr;
    document.run = step.run ? std::move(*step.run) : unbegun_run(document.maze);
    step.run = std::move(kept);
}

}  // namespace smartmaze
