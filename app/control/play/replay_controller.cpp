#include "app/control/play/replay_controller.hpp"

#include <algorithm>

#include "model/play/ghost.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"

namespace smartmaze {

void ReplayController::open(PastRunChoice which) {
    auto past = tasks_.run(tr("Opening…"),
                           [&](Progress& progress) { return store_.read_run(which.id, progress); });
    if (!past) return;
    if (!*past)
        return prompts_.alert(explain_not_opened(store_.path_of_run(which.id), past->error()));

    restore_document();
    feedback_.focus_maze();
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
    documents_.swap(session_->other_document, session_->mover);
    session_.reset();
}

void ReplayController::advance() {
    if (!session_ || replay_->paused) return;

    const auto& journal = session_->log.journal;
    while (!is_at_end() && journal[replay_->moves_shown].at <= run_time()) {
        feedback_.take_reply();  // of several moves at once, only the last is told
        show_next_move();
    }
    documents_.advance_run(run_time());
    replay_->paused = is_at_end();
}

std::optional<Millis> ReplayController::delay() const {
    using namespace std::chrono_literals;
    if (!session_ || replay_->paused) return std::nullopt;

    const Millis now = run_time();
    const auto next = earliest({session_->log.journal[replay_->moves_shown].at,
                                state_.run().next_event(), now + 1s - now % 1s});
    return (*next - now) * 100 / replay_->speed_percent + 1ms;
}

void ReplayController::watch(Document past) {
    RunLog log = past.run.log();
    replay_ = ReplayState{.moves = log.journal.size()};
    session_.emplace(Session{std::move(past), state_.documents.mover, std::move(log)});
    documents_.swap(session_->other_document, Mover::start);
    rewind_to(0);
    resume();

    // Time to hear this before the first move is told.
    session_->began += std::chrono::seconds{3};
    say_keys();
}

void ReplayController::say_keys() {
    say(state_.scanning()
            ? as_sentence(tr("Replay"))
            : tr("Replay. {0} pauses, {1} and {2} step, {3} and {4} set the "
                 "speed, and {5} ends it.",
                 key_name(Action::pause), key_name(Action::left), key_name(Action::right),
                 key_name(Action::up), key_name(Action::down), key_name(Action::escape)));
}

void ReplayController::race(Document past) {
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
    if (is_at_end()) rewind_to(0);
    resume();
    say(tr("Resumed."));
}

void ReplayController::step(bool forward) {
    replay_->paused = true;
    if (forward) return is_at_end() ? say(tr("This maze is finished.")) : show_next_move();

    rewind_to(std::max<std::size_t>(replay_->moves_shown, 1) - 1);
    say(sentences({tr("Move {0} of {1}.", replay_->moves_shown, replay_->moves),
                   narrator().position(state_.focus())}));
}

void ReplayController::change_speed(bool faster) {
    int& speed = replay_->speed_percent;
    speed = std::clamp(faster ? speed * 2 : speed / 2, 25, 1600);
    if (!replay_->paused) resume();
    say(describe_speed(*replay_));
}

void ReplayController::rewind_to(std::size_t moves) {
    Run run{state_.maze(), session_->log.setup};
    for (const JournalEntry& entry : std::span{session_->log.journal}.first(moves))
        run.apply(state_.maze(), entry);
    documents_.set_run(std::move(run));
    replay_->moves_shown = moves;
}

void ReplayController::show_next_move() {
    const JournalEntry& entry = session_->log.journal[replay_->moves_shown++];
    play_.present(documents_.apply(entry));
}

void ReplayController::resume() {
    replay_->paused = is_at_end();
    session_->began = clock_();
    session_->from = state_.run().elapsed();
}

Millis ReplayController::run_time() const {
    return session_->from + (clock_() - session_->began) * replay_->speed_percent / 100;
}

}  // namespace smartmaze
