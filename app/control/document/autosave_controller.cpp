#include "app/control/document/autosave_controller.hpp"

#include <algorithm>

#include "app/random_ids.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

bool AutosaveController::restore() {
    auto recovered =
        context_.work(tr("Opening…"), [&](Progress& progress) { return store_.recover(progress); });
    if (!recovered) return false;

    for (const LoadError& load_error : recovered->load_errors) context_.report(load_error);
    for (std::size_t i = 0; i < recovered->documents.size(); ++i) {
        context_.replace(EditKind::open, std::move(recovered->documents[i]), Mover::start);
        if (i == 0) state_.history = {};
    }
    state_.paused = state_.run().begun() && !state_.run().over();
    return !recovered->documents.empty();
}

void AutosaveController::touch() {
    if (!due_ && !state_.replay) due_ = context_.clock() + std::chrono::seconds{1};
}

void AutosaveController::tick() {
    if (check_due_ && context_.clock() >= *check_due_) {
        check_due_.reset();
        const std::optional<Error> error = store_.save_error();
        if (error && !warned_) context_.say(explain_not_saved(store_.path(), *error));
        warned_ = error.has_value();
    }
    if (due_ && context_.clock() >= *due_) save();
}

void AutosaveController::hurry() {
    if (due_) save();
}

std::optional<Millis> AutosaveController::delay() const {
    const auto at = earliest({due_, check_due_});
    return at ? std::optional{*at - context_.clock()} : std::nullopt;
}

bool AutosaveController::flush() {
    save();
    context_.work(tr("Saving…"), [&](Progress&) {
        store_.flush();
        return true;
    });
    return !store_.save_error() &&
           state_.history.unsaved_drawings().size() <= most_earlier_drawings;
}

void AutosaveController::save() {
    due_.reset();
    if (state_.replay) return;

    const std::vector<Document*> drawings = state_.history.unsaved_drawings();
    std::vector<AutosaveEntry> documents;
    for (Document* const drawing :
         std::span{drawings}.last(std::min(drawings.size(), most_earlier_drawings))) {
        documents.push_back(keep(*drawing));
    }
    documents.push_back(keep(state_.document));

    sheets_.clear();
    for (const AutosaveEntry& kept : documents) sheets_.push_back(kept.sheet);
    store_.save(std::move(documents));
    check_due_ = context_.clock() + std::chrono::seconds{1};
}

AutosaveEntry AutosaveController::keep(Document& document) {
    const auto found = std::ranges::find(sheets_, document.autosave_id, &Document::autosave_id);
    auto sheet = found == sheets_.end() ? nullptr : *found;
    if (document.autosave_id == 0 ||
        (sheet && (sheet->title != document.title || sheet->appearance != document.appearance))) {
        document.autosave_id = random_id();
        sheet.reset();
    }

    if (!sheet) {
        Document copy{document.maze, RunSetup{document.run.setup().goal}};
        copy.title = document.title;
        copy.recipe = document.recipe;
        copy.appearance = document.appearance;
        copy.autosave_id = document.autosave_id;
        sheet = std::make_shared<const Document>(std::move(copy));
    }
    return {sheet, document.run.log(), document.file, document.unsaved_edits, document.was_opened};
}

}  // namespace smartmaze
