#pragma once

#include "app/control/controller.hpp"
#include "app/control/task_runner.hpp"

namespace smartmaze {

enum class DocumentChange {
    replaced,  ///< Another document was opened. `mover` and `maze` follow.
    swapped,   ///< Another document was swapped in for a replay.
    mover,     ///< The mover was set, or an edit was undone or redone.
    maze,      ///< The maze or its whole run is different.
};

enum class Revealed {
    walls,  ///< All of them, or a way to see them. It counts as the solution in fog only.
    hint,
    solution,
};

/// Makes every change to the open document, its run and its history, and tells the controllers
/// whose state depends on them.
class DocumentController : Controller {
public:
    DocumentController(const GameState& state, Feedback& feedback, DocumentState& documents,
                       TaskRunner& tasks)
        : Controller{state, feedback}, documents_{documents}, tasks_{tasks} {}

    void subscribe(std::function<void(DocumentChange)> listener);

    /// Opens another document, in a way that can be undone.
    void replace(EditKind kind, Document next, Mover mover);
    /// Exchanges the open document with another for a while, and leaves the history alone.
    void swap(Document& other, Mover mover);
    /// Switches between drawing and playing, or between the walkers.
    void set_mover(Mover mover);

    /// Edits the maze as a new entry of the history, or as part of the latest one.
    void edit(EditKind kind, Cell at, Changes changes, bool extends_latest);
    void undo();
    void redo();
    void go_to_change(std::size_t position);
    bool has_earlier_drawings() { return !documents_.history.unsaved_drawings().empty(); }
    void clear_history() { documents_.history = {}; }

    void set_title(const std::string& title);
    /// Lets the player's own value apply in place of the one that came with the maze.
    void drop_appearance(Setting setting);
    void set_build_order(std::vector<Edge> order) { documents_.build_order = std::move(order); }
    void mark_saved(const std::string& path);
    /// The history's unsaved drawings and then the open document, each with an autosave_id.
    std::vector<const Document*> documents_to_autosave();

    /// Makes a move. The keys then belong to the walker that it moved.
    Outcome apply(const JournalEntry& entry);
    void restart(RunOptions options);
    /// Replaces the run without notifying the listeners, as a replay does.
    void set_run(Run run) { documents_.open.run = std::move(run); }
    /// Replaces the run, and resets the state of play.
    void reset_run(Run run);
    /// Places the balls and sets the time limit of a run that has not begun. Editing skips this.
    void prepare_run();
    void advance_run(Millis now) { documents_.open.run.advance(now); }
    void add_aids(Aids aids) { documents_.open.run.add_aids(aids); }
    /// Everything that shows the player more than play does must call this, to mark the run.
    void reveal(Revealed what);
    void set_bookmarks(std::vector<Bookmark> all) {
        documents_.open.run.set_bookmarks(std::move(all));
    }
    void set_time_limit_scale(TimeLimitScale scale) {
        documents_.open.run.set_time_limit_scale(scale);
    }

private:
    void notify(DocumentChange change);
    void maze_changed();
    void go_to(std::size_t position);

    DocumentState& documents_;
    TaskRunner& tasks_;
    std::vector<std::function<void(DocumentChange)>> listeners_;
};

}  // namespace smartmaze
