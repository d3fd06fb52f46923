#include "app/control/document/autosave_controller.hpp"

#include <algorithm>

namespace smartmaze {

bool AutosaveController::restore() {
    auto recovered =
        tasks_.run(tr("Opening…"), [&](Progress& progress) { return store_.recover(progress); });
    if (!recovered) recovered.emplace();

    for (std::size_t i = 0; i < recovered->documents.size(); ++i) {
        documents_.replace(EditKind::open, std::move(recovered->documents[i]), Mover::start);
        if (i == 0) documents_.clear_history();
    }
    has_restored_ = true;

    for (const LoadError& load_error : recovered->load_errors) prompts_.alert(explain(load_error));
    return !recovered->documents.empty();
}

void AutosaveController::schedule() {
    if (!due_ && !state_.replay) due_ = clock_() + std::chrono::seconds{1};
}

void AutosaveController::tick() {
    if (check_due_ && clock_() >= *check_due_) {
        check_due_.reset();
        const std::optional<Error> error = store_.save_error();
        if (error && !warned_) say(explain_not_saved(store_.path(), *error));
        warned_ = error.has_value();
    }
    if (due_ && clock_() >= *due_) save();
}

void AutosaveController::save_if_scheduled() {
    if (due_) save();
}

std::optional<Millis> AutosaveController::delay() const {
    const auto at = earliest({due_, check_due_});
    return at ? std::optional{*at - clock_()} : std::nullopt;
}

bool AutosaveController::flush() {
    save();
    tasks_.run(tr("Saving…"), [&](Progress&) {
        store_.flush();
        return true;
    });
    return is_all_saved();
}

bool AutosaveController::flush_without_dialog() {
    save();
    store_.flush();
    return is_all_saved();
}

bool AutosaveController::is_all_saved() {
    return has_restored_ && !store_.save_error() &&
           documents_.documents_to_autosave().size() <= most_earlier_drawings + 1;
}

void AutosaveController::save() {
    due_.reset();
    if (state_.replay || !has_restored_) return;

    const auto all = documents_.documents_to_autosave();
    std::vector<AutosaveEntry> entries;
    for (const Document* const document :
         std::span{all}.last(std::min(all.size(), most_earlier_drawings + 1)))
        entries.push_back(entry_for(*document));

    copies_.clear();
    for (const AutosaveEntry& entry : entries) copies_.push_back(entry.copy);
    store_.save(std::move(entries));
    check_due_ = clock_() + std::chrono::seconds{1};
}

AutosaveEntry AutosaveController::entry_for(const Document& document) const {
    const auto found = std::ranges::find(copies_, document.autosave_id, &Document::autosave_id);
    auto copy = found == copies_.end() ? nullptr : *found;
    if (!copy) {
        Document bare{document.maze, RunSetup{document.run.setup().goal}};
        bare.title = document.title;
        bare.recipe = document.recipe;
        bare.appearance = document.appearance;
        bare.autosave_id = document.autosave_id;
        copy = std::make_shared<const Document>(std::move(bare));
    }
    return {copy, document.run.log(), document.file, document.unsaved_edits, document.was_opened};
}

}  // namespace smartmaze
