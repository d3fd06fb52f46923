#include "app/control/workshop/autosaving.hpp"

#include <algorithm>

#include "app/fresh_seed.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

bool Autosaving::restore() {
    auto recovered =
        desk_.work(tr("Opening…"), [&](Progress& progress) { return store_.recover(progress); });
    if (!recovered) return false;

    for (const Trouble& trouble : recovered->troubles) desk_.report(trouble);
    for (std::size_t i = 0; i < recovered->documents.size(); ++i) {
        desk_.replace(Deed::open, std::move(recovered->documents[i]), Mover::start);
        if (i == 0) state_.history = {};
    }
    state_.paused = state_.run().begun() && !state_.run().over();
    return !recovered->documents.empty();
}

void Autosaving::touch() {
    if (!due_ && !state_.replay) due_ = desk_.clock() + std::chrono::seconds{1};
}

void Autosaving::tick() {
    if (check_due_ && desk_.clock() >= *check_due_) {
        check_due_.reset();
        const Failure failure = store_.failure();
        if (failure && !warned_) desk_.say(explain_not_saved(store_.path(), *failure));
        warned_ = failure.has_value();
    }
    if (due_ && desk_.clock() >= *due_) save();
}

void Autosaving::hurry() {
    if (due_) save();
}

std::optional<Millis> Autosaving::delay() const {
    const auto at = earliest({due_, check_due_});
    return at ? std::optional{*at - desk_.clock()} : std::nullopt;
}

bool Autosaving::flush() {
    save();
    desk_.work(tr("Saving…"), [&](Progress&) {
        store_.flush();
        return true;
    });
    return !store_.failure() && state_.history.unsaved_drawings().size() <= most_earlier_drawings;
}

void Autosaving::save() {
    due_.reset();
    if (state_.replay) return;

    const std::vector<Document*> drawings = state_.history.unsaved_drawings();
    std::vector<Kept> documents;
    for (Document* const drawing :
         std::span{drawings}.last(std::min(drawings.size(), most_earlier_drawings))) {
        documents.push_back(keep(*drawing));
    }
    documents.push_back(keep(state_.document));

    sheets_.clear();
    for (const Kept& kept : documents) sheets_.push_back(kept.sheet);
    store_.save(std::move(documents));
    check_due_ = desk_.clock() + std::chrono::seconds{1};
}

Kept Autosaving::keep(Document& document) {
    const auto found = std::ranges::find(sheets_, document.stamp, &Document::stamp);
    auto sheet = found == sheets_.end() ? nullptr : *found;
    if (document.stamp == 0 ||
        (sheet && (sheet->title != document.title || sheet->look != document.look))) {
        document.stamp = fresh_id();
        sheet.reset();
    }

    if (!sheet) {
        Document copy{document.maze, Course{document.run.course().goal}};
        copy.title = document.title;
        copy.recipe = document.recipe;
        copy.look = document.look;
        copy.stamp = document.stamp;
        sheet = std::make_shared<const Document>(std::move(copy));
    }
    return {sheet, document.run.logbook(), document.file, document.unsaved_edits,
            document.was_opened};
}

}  // namespace smartmaze
