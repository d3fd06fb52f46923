#pragma once

#include "app/control/clocks.hpp"
#include "app/storage/data_file.hpp"
#include "view/presenter.hpp"

namespace smartmaze {

/// About how long a text takes to say, in either language.
inline Millis time_to_say(std::string_view text) {
    return Millis{text.size() * 60};
}

/// What the controllers share: the state, the window, the timer, and the reply being put together.
class ControlContext {
public:
    ControlContext(GameState& shown, Presenter& window, const Clocks& clocks)
        : state{shown},
          presenter{window},
          clock{clocks.steady},
          calendar{clocks.calendar},
          stopwatch{clock} {}

    void say(const std::string& sentence);
    void play(Sound sound);
    bool has_played(Cue cue) const;
    void say_error(const Error& error);
    void report(const LoadError& load_error);
    const Reply& reply() const { return reply_; }
    Reply take_reply();

    /// About when a screen reader will have finished the latest reply.
    Millis quiet_at() const { return quiet_at_; }

    /// Does work on another thread, which may read the state but not change it. If it takes more
    /// than a moment the player sees progress and can cancel; then nothing is returned.
    template <class Work>
    auto work(const std::string& what, Work job) {
        std::optional<std::invoke_result_t<Work, Progress&>> result;
        wait_for(what, [&](Progress& progress) { result.emplace(job(progress)); });
        return result;
    }

    bool working() const { return working_; }

    /// Puts another document in place of this one, in a way that can be undone.
    void replace(EditKind kind, Document next, Mover mover);

    /// The same for a while, with nothing put in the history.
    void swap(Document& other, Mover mover);

    /// The one way between play and draw, and from one walker to the other.
    void set_mover(Mover mover);

    /// Brings the rest of the state into line with a maze or a run that has been changed.
    void maze_changed();

    void update_solution();

    /// Lays the course of a run that has not begun, which editing leaves undone.
    void ready_run();

    GameState& state;
    Presenter& presenter;
    const Clock clock;
    const std::function<LocalTime()> calendar;
    Stopwatch stopwatch;

private:
    void wait_for(const std::string& what, const std::function<void(Progress&)>& job);

    void hand_keys_to(Mover mover);

    Reply reply_;
    Millis quiet_at_{};
    bool working_ = false;
};

}  // namespace smartmaze
