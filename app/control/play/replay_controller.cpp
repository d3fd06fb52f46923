#include "app/control/play/replay_controller.hpp"

#include <algorithm>

#include "model/play/ghost.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"

namespace smartmaze {

namespace {

class RunRecording : Controller, public Recording {
public:
    RunRecording(const GameState& state, Feedback& feedback, DocumentController& documents,
                 PlayController& play, RunLog log)
        : Controller{state, feedback}, documents_{documents}, play_{play}, log_{std::move(log)} {}

    std::size_t steps() const override { return log_.journal.size(); }
    Millis time_of(std::size_t step) const override { return log_.journal.at(step).at; }
    Millis time_shown() const override { return state_.run().elapsed(); }
    int fastest_percent() const override { return 1600; }

    void seek(std::size_t steps) override {
        Run run{state_.maze(), log_.setup};
        for (const JournalEntry& entry : std::span{log_.journal}.first(steps))
            run.apply(state_.maze(), entry);
        documents_.set_run(std::move(run));
    }

    void show(std::size_t first, std::size_t end, std::optional<int> /*pace*/) override {
        for (std::size_t i = first; i < end; ++i) {
            feedback_.take_reply();  // of several moves at once, only the last is told
            play_.present(documents_.apply(log_.journal.at(i)));
        }
    }

    std::string describe() const override { return narrator().position(state_.focus()); }
    void pass_time(Millis now) override { documents_.advance_run(now); }

    std::optional<Millis> next_event(Millis now) const override {
        constexpr std::chrono::seconds tick{1};
        return earliest({state_.run().next_event(), now + tick - now % tick});
    }

private:
    DocumentController& documents_;
    PlayController& play_;
    RunLog log_;
};

}  // namespace

void ReplayController::open(PastRunChoice which) {
    auto past = tasks_.run(tr("Opening…"),
                           [&](Progress& progress) { return store_.read_run(which.id, progress); });
    if (!past) return;
    if (!*past)
        return prompts_.alert(explain_not_opened(store_.path_of_run(which.id), past->error()));

    which.how == PastRunChoice::How::race ? race(*std::move(*past)) : watch(*std::move(*past));
}

void ReplayController::end() {
    if (session_) say(tr("The replay has ended."));
    restore_document();
}

void ReplayController::return_to_maze() {
    end();
    feedback_.focus_maze();
    say(open_ways());
}

void ReplayController::restore_document() {
    if (!session_) return;

    replay_.reset();
    session_->recording.reset();
    documents_.swap(session_->other_document, session_->mover);
    session_.reset();
}

void ReplayController::advance() {
    if (!session_ || replay_->paused) return;

    const Millis now = time_played();
    std::size_t end = replay_->moves_shown;
    while (end < replay_->moves && recording().time_of(end) <= now) ++end;
    if (end > replay_->moves_shown) show_until(end);
    recording().pass_time(now);
    replay_->paused = is_at_end();
}

std::optional<Millis> ReplayController::delay() const {
    using namespace std::chrono_literals;
    if (!session_ || replay_->paused) return std::nullopt;

    constexpr Millis one_frame = 15ms;
    const Millis now = time_played();
    const auto next =
        earliest({recording().time_of(replay_->moves_shown), recording().next_event(now)});
    return std::max((*next - now) * 100 / replay_->speed_percent + 1ms, one_frame);
}

void ReplayController::watch(Document past) {
    const RunLog log = past.run.log();
    load(std::move(past),
         [&] { return std::make_unique<RunRecording>(state_, feedback_, documents_, play_, log); });
    begin(100);
    say_keys();
}

void ReplayController::load(Document shown,
                            const std::function<std::unique_ptr<Recording>()>& make_recording) {
    restore_document();
    feedback_.focus_maze();
    replay_ = ReplayState{.paused = true};
    session_.emplace(Session{std::move(shown), state_.documents.mover});
    documents_.swap(session_->other_document, Mover::start);
    session_->recording = make_recording();
    replay_->moves = recording().steps();
    seek(0);
}

void ReplayController::begin(int speed_percent) {
    replay_.value().speed_percent = speed_percent;
    resume();
    session_->began += std::chrono::seconds{state_.lab ? 1 : 3};
}

void ReplayController::say_keys() {
    if (!state_.lab) say(as_sentence(tr("Replay")));
    if (state_.scanning()) return;
    say(
        tr("{0} plays and pauses, {1} and {2} step, {3} and {4} set the speed, {5} skips to the "
           "end, and {6} ends it.",
           key_name(Action::pause), key_name(Action::left), key_name(Action::right),
           key_name(Action::up), key_name(Action::down), key_name(Action::replay_skip),
           key_name(Action::escape)));
    if (state_.lab) say(tr("{0} looks at any cell.", key_name(Action::review)));
}

void ReplayController::race(Document past) {
    restore_document();
    feedback_.focus_maze();
    RunOptions options = past.run.setup().options;
    options.ghost = ghost_of(past.maze, past.run);
    const GhostPosition finish = options.ghost.back();

    past.run =
        Run{past.maze, RunSetup{past.run.setup().goal, std::move(options), past.run.setup().balls}};
    documents_.replace(EditKind::open, std::move(past), Mover::start);
    say(state_.scoring() == Scoring::timed
            ? tr("Race the ghost, which took {0}.", spoken_time(finish.at))
            : tr("Race the ghost, which took {0}.",
                 tr_count("{0} step", "{0} steps", finish.steps)));
    say(open_ways());
}

void ReplayController::toggle_pause() {
    if (!replay_->paused) {
        replay_->paused = true;
        return say(tr("Paused."));
    }
    if (is_at_end()) seek(0);
    resume();
    say(tr("Resumed."));
}

void ReplayController::step(bool forward) {
    replay_->paused = true;
    if (forward)
        return is_at_end() ? say(state_.lab ? recording().describe() : tr("This maze is finished."))
                           : show_until(replay_->moves_shown + 1);

    seek(std::max<std::size_t>(replay_->moves_shown, 1) - 1);
    say(sentences({describe_progress(state_), recording().describe()}));
}

void ReplayController::skip_to_end() {
    if (!is_at_end()) seek(replay_->moves - 1);
    step(true);
}

void ReplayController::change_speed(bool faster) {
    int& speed = replay_->speed_percent;
    speed = std::clamp(faster ? speed * 2 : speed / 2, 25, recording().fastest_percent());
    if (!replay_->paused) resume();
    say(describe_speed(*replay_));
}

void ReplayController::seek(std::size_t steps) {
    recording().seek(steps);
    replay_->moves_shown = steps;
}

void ReplayController::show_until(std::size_t end) {
    recording().show(std::exchange(replay_->moves_shown, end), end,
                     replay_->paused ? std::nullopt : std::optional{replay_->speed_percent});
}

void ReplayController::resume() {
    replay_->paused = is_at_end();
    session_->began = clock_();
    session_->from = recording().time_shown();
}

Millis ReplayController::time_played() const {
    return session_->from + (clock_() - session_->began) * replay_->speed_percent / 100;
}

}  // namespace smartmaze
