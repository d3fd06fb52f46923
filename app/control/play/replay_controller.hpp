#pragma once

#include "app/control/controller.hpp"
#include "app/control/play/play_controller.hpp"
#include "app/control/play/recording.hpp"
#include "app/storage/record_store.hpp"

namespace smartmaze {

/// Plays a recording with the open maze set aside: a past run, or the lab's algorithm. It also
/// brings back a past run to race as a ghost.
class ReplayController : Controller {
public:
    ReplayController(const GameState& state, Feedback& feedback, std::optional<ReplayState>& replay,
                     TaskRunner& tasks, Prompts& prompts, DocumentController& documents,
                     PlayController& play, const RecordStore& store, const Clock& clock)
        : Controller{state, feedback}, replay_{replay}, tasks_{tasks}, prompts_{prompts},
          documents_{documents}, play_{play}, store_{store}, clock_{clock} {}

    void open(PastRunChoice which);
    void watch(Document past);
    void race(Document past);
    /// Shows a recording of this document from its beginning, and waits for toggle_pause().
    void load(Document shown, const std::function<std::unique_ptr<Recording>()>& make_recording);
    /// Begins to play, once there has been time to hear the keys.
    void begin(int speed_percent);
    /// Puts back the maze that was set aside, if a replay is running.
    void end();
    /// Ends the replay on request, and says the open ways.
    void return_to_maze();
    void say_keys();

    // These need a replay to be running.
    void toggle_pause();
    void step(bool forward);
    void change_speed(bool faster);
    void skip_to_end();
    void pause() { replay_.value().paused = true; }

    /// Shows the moves that are due.
    void advance();
    std::optional<Millis> delay() const;

private:
    struct Session {
        Document other_document;
        Mover mover;
        std::unique_ptr<Recording> recording{};
        Millis began{};  ///< When the speed was last set, or the replay resumed.
        Millis from{};   ///< The recording's time then.
    };

    void restore_document();
    Recording& recording() const { return *session_.value().recording; }
    void seek(std::size_t steps);
    void show_until(std::size_t end);
    void resume();
    bool is_at_end() const { return replay_->moves_shown == replay_->moves; }
    Millis time_played() const;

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
