#pragma once

#include "app/control/controller.hpp"
#include "app/control/play/play_controller.hpp"
#include "app/storage/record_store.hpp"

namespace smartmaze {

/// Brings back a past run: to watch, with the open maze set aside, or to race as a ghost.
class ReplayController : Controller {
public:
    ReplayController(const GameState& state, Feedback& feedback, std::optional<ReplayState>& replay,
                     TaskRunner& tasks, Prompts& prompts, DocumentController& documents,
                     PlayController& play, const RecordStore& store, const Clock& clock)
        : Controller{state, feedback}, replay_{replay}, tasks_{tasks}, prompts_{prompts},
          documents_{documents}, play_{play}, store_{store}, clock_{clock} {}

    void open(PastRunChoice which);
    /// Puts back the maze that was set aside, if a replay is running.
    void end();
    /// Ends the replay on request, and says the open ways.
    void return_to_maze();
    void say_keys();

    // These need a replay to be running.
    void toggle_pause();
    void step(bool forward);
    void change_speed(bool faster);

    /// Shows the moves that are due.
    void advance();
    std::optional<Millis> delay() const;

private:
    struct Session {
        Document other_document;
        Mover mover;
        RunLog log;
        Millis began{};  ///< When the speed was last set, or the replay resumed.
        Millis from{};   ///< The run's time then.
    };

    void restore_document();
    void watch(Document past);
    void race(Document past);
    void rewind_to(std::size_t moves);
    void show_next_move();
    void resume();
    bool is_at_end() const { return replay_->moves_shown == replay_->moves; }
    Millis run_time() const;

    std::optional<ReplayState>& replay_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    DocumentController& documents_;
    PlayController& play_;
    const RecordStore& store_;
    const Clock& clock_;
    std::optional<Session> session_;
};

}  // namespace smartmaze
