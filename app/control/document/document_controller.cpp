#include "app/control/document/document_controller.hpp"

#include "app/control/document/maze_options.hpp"
#include "app/random_ids.hpp"

namespace smartmaze {

void DocumentController::subscribe(std::function<void(DocumentChange)> listener) {
    listeners_.push_back(std::move(listener));
}

void DocumentController::replace(EditKind kind, Document next, Mover mover) {
    documents_.history.replace(documents_.open, kind, std::move(next));
    documents_.mover = mover;
    notify(DocumentChange::replaced);
    notify(DocumentChange::mover);
    maze_changed();
}

void DocumentController::swap(Document& other, Mover mover) {
    std::swap(documents_.open, other);
    documents_.mover = mover;
    notify(DocumentChange::swapped);
    notify(DocumentChange::mover);
    maze_changed();
}

void DocumentController::set_mover(Mover mover) {
    const bool was_drawing = std::exchange(documents_.mover, mover) == Mover::pen;
    notify(DocumentChange::mover);
    if (was_drawing) prepare_run();
}

void DocumentController::edit(EditKind kind, Cell at, Changes changes, bool extends_latest) {
    const auto is_of_piece = [](const Change& change) {
        return std::holds_alternative<SetPiece>(change);
    };
    if (auto& recipe = documents_.open.recipe; recipe && std::ranges::any_of(changes, is_of_piece))
        recipe->puzzles = false;

    if (extends_latest) {
        documents_.history.extend(documents_.open, std::move(changes));
    } else {
        documents_.history.edit(documents_.open, kind, at, std::move(changes));
    }
    if (kind == EditKind::move_start || kind == EditKind::move_goal)
        documents_.open.ends_assumed = false;
    maze_changed();
}

void DocumentController::undo() {
    const History& history = documents_.history;
    if (history.position() == 0) return say(tr("Nothing to undo."));
    go_to(history.position() - 1);
    say(tr("Undone: {0}.", describe(history.label(history.position()))));
}

void DocumentController::redo() {
    const History& history = documents_.history;
    if (history.position() == history.size()) return say(tr("Nothing to redo."));
    go_to(history.position() + 1);
    say(tr("Redone: {0}.", describe(history.label(history.position() - 1))));
}

void DocumentController::go_to_change(std::size_t position) {
    go_to(position);
    say(tr("At change {0} of {1}.", position, documents_.history.size()));
}

void DocumentController::set_title(const std::string& title) {
    if (std::exchange(documents_.open.title, title) != title) documents_.open.autosave_id = 0;
}

void DocumentController::drop_appearance(Setting setting) {
    if (documents_.open.appearance.erase(setting) > 0) documents_.open.autosave_id = 0;
}

void DocumentController::mark_saved(const std::string& path) {
    documents_.open.file = path;
    documents_.open.unsaved_edits = false;
}

std::vector<const Document*> DocumentController::documents_to_autosave() {
    std::vector<Document*> all = documents_.history.unsaved_drawings();
    all.push_back(&documents_.open);
    for (Document* const document : all) {
        if (document->autosave_id == 0) document->autosave_id = random_id();
    }
    return {all.begin(), all.end()};
}

Outcome DocumentController::apply(const JournalEntry& entry) {
    Run& run = documents_.open.run;
    if (run.log().id == 0) run.set_id(random_id());
    Outcome outcome = run.apply(state_.maze(), entry);
    if (outcome.moved())
        documents_.mover = state_.own_walker().value_or(outcome.entry.walker) == End::start
                               ? Mover::start
                               : Mover::goal;
    return outcome;
}

void DocumentController::restart(RunOptions options) {
    Run again{state_.maze(),
              RunSetup{state_.run().setup().goal, std::move(options), state_.run().setup().balls}};
    again.add_aids(state_.run().aids());
    if (!again.has_fog()) reveal(Revealed::walls);  // Undo can bring the old run back
    if (state_.run().begun()) documents_.history.edit(documents_.open, EditKind::restart, 0, {});
    set_run(std::move(again));
    documents_.mover = Mover::start;
    notify(DocumentChange::mover);
    maze_changed();
}

void DocumentController::reset_run(Run run) {
    set_run(std::move(run));
    notify(DocumentChange::maze);
}

void DocumentController::prepare_run() {
    if (state_.run().begun() || state_.drawing()) return;
    auto setup = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
        return state_.document().make_run_setup(progress);
    });
    if (!setup) return;

    setup->time_limit_scale = time_limit_scale_from(state_);
    setup->pursuer_speed = pursuer_speed_from(state_);
    Run ready{state_.maze(), *std::move(setup)};
    ready.set_bookmarks(state_.run().bookmarks());
    ready.add_aids(state_.run().aids());
    set_run(std::move(ready));
}

void DocumentController::reveal(Revealed what) {
    if (state_.run().finished()) return;
    const bool is_in_fog = state_.run().has_fog();
    add_aids({.hint = what == Revealed::hint,
              .solution = what == Revealed::solution || (what == Revealed::walls && is_in_fog)});
}

void DocumentController::notify(DocumentChange change) {
    if (change == DocumentChange::maze) {
        ++documents_.revision;
        documents_.build_order.clear();
    }
    for (const auto& listener : listeners_) listener(change);
}

void DocumentController::maze_changed() {
    notify(DocumentChange::maze);
    prepare_run();
}

void DocumentController::go_to(std::size_t position) {
    documents_.history.go_to(documents_.open, position);
    notify(DocumentChange::mover);
    maze_changed();
}

}  // namespace smartmaze
