#include "app/control/play/replay_controller.hpp"

#include <algorithm>

#include "app/control/only_looks.hpp"
#include "model/play/ghost.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void ReplayController::revisit(PastRunChoice which) {
    auto past = context_.work(
        tr("Opening…"), [&](Progress& progress) { return store_.read_run(which.id, progress); });
    if (!past) return;
    if (!*past)
        return context_.presenter.alert(
            explain_not_opened(store_.path_of_run(which.id), past->error()));

    put_back();
    context_.presenter.focus_maze();
    which.how == PastRunChoice::How::race ? race(*std::move(*past)) : watch(*std::move(*past));
}

bool ReplayController::take(Action action) {
    if (!reel_ || only_looks(action)) return false;

    switch (action) {
    case Action::pause:
    case Action::confirm: toggle_pause(); break;
    case Action::left:
    case Action::replay_back: step(false); break;
    case Action::right:
    case Action::replay_forward: step(true); break;
    case Action::down:
    case Action::replay_slower: change_speed(false); break;
    case Action::up:
    case Action::replay_faster: change_speed(true); break;
    case Action::escape:
    case Action::end_replay:
        end();
        context_.presenter.focus_maze();
        context_.say(state_.narrator().open_ways(state_.focus()));
        break;
    case Action::new_maze:
    case Action::small_maze:
    case Action::medium_maze:
    case Action::large_maze:
    case Action::open:
    case Action::tutorial:
    case Action::quit: end(); return false;
    default: remind();
    }
    return true;
}

void ReplayController::end() {
    if (reel_) context_.say(tr("The replay has ended."));
    put_back();
}

void ReplayController::put_back() {
    if (!reel_) return;

    state_.replay.reset();
    context_.swap(reel_->set_aside, reel_->mover);
    reel_.reset();
}

void ReplayController::advance() {
    if (!reel_ || state_.paused) return;

    const auto& journal = reel_->log.journal;
    while (!is_at_end() && journal[state_.replay->moves_shown].at <= run_time()) {
        context_.take_reply();  // of several moves at once, only the last is told
        show_next_move();
    }
    state_.document.run.advance(run_time());
    state_.paused = is_at_end();
}

std::optional<Millis> ReplayController::delay() const {
    using namespace std::chrono_literals;
    if (!reel_ || state_.paused) return std::nullopt;

    const Millis now = run_time();
    const auto next = earliest({reel_->log.journal[state_.replay->moves_shown].at,
                                state_.run().next_event(), now + 1s - now % 1s});
    return (*next - now) * 100 / state_.replay->speed_percent + 1ms;
}

void ReplayController::watch(Document past) {
    RunLog log = past.run.log();
    state_.replay = ReplayState{.moves = log.journal.size()};
    reel_.emplace(Reel{std::move(past), state_.mover, std::move(log)});
    context_.swap(reel_->set_aside, Mover::start);
    rewind_to(0);
    resume();

    // Time to hear this before the first move is told.
    reel_->began += std::chrono::seconds{3};
    remind();
}

void ReplayController::remind() {
    const auto key = [&](Action action) { return key_for(action, state_.settings.keymap); };
    context_.say(state_.scanning() ? as_sentence(tr("Replay"))
                                   : tr("Replay. {0} pauses, {1} and {2} step, {3} and {4} set the "
                                        "speed, and {5} ends it.",
                                        key(Action::pause), key(Action::left), key(Action::right),
                                        key(Action::up), key(Action::down), key(Action::escape)));
}

void ReplayController::race(Document past) {
    RunOptions options = past.run.setup().options;
    options.ghost = ghost_of(past.maze, past.run);
    const GhostPosition finish = options.ghost.back();

    past.run = Run{past.maze, RunSetup{past.run.setup().goal, std::move(options)}};
    context_.replace(EditKind::open, std::move(past), Mover::start);
    context_.say(state_.scoring() == Scoring::timed
                     ? tr("Race the ghost, which took {0}.", spoken_time(finish.at))
                     : tr("Race the ghost, which took {0}.",
                          tr_count("{0} step", "{0} steps", finish.steps)));
    context_.say(state_.narrator().open_ways(state_.focus()));
}

void ReplayController::toggle_pause() {
    if (!state_.paused) {
        state_.paused = true;
        return context_.say(tr("Paused."));
    }
    if (is_at_end()) rewind_to(0);
    resume();
    context_.say(tr("Resumed."));
}

void ReplayController::step(bool forward) {
    state_.paused = true;
    if (forward) return is_at_end() ? context_.say(tr("This maze is finished.")) : show_next_move();

    rewind_to(std::max<std::size_t>(state_.replay->moves_shown, 1) - 1);
    context_.say(
        sentences({tr("Move {0} of {1}.", state_.replay->moves_shown, state_.replay->moves),
                   state_.narrator().position(state_.focus())}));
}

void ReplayController::change_speed(bool faster) {
    int& speed = state_.replay->speed_percent;
    speed = std::clamp(faster ? speed * 2 : speed / 2, 25, 1600);
    if (!state_.paused) resume();
    context_.say(describe_speed(*state_.replay));
}

void ReplayController::rewind_to(std::size_t moves) {
    Run& run = state_.document.run;
    run = Run{state_.maze(), reel_->log.setup};
    for (const JournalEntry& entry : std::span{reel_->log.journal}.first(moves))
        run.apply(state_.maze(), entry);
    state_.replay->moves_shown = moves;
}

void ReplayController::show_next_move() {
    const JournalEntry& entry = reel_->log.journal[state_.replay->moves_shown++];
    state_.mover = entry.walker == End::start ? Mover::start : Mover::goal;
    play_.tell(state_.document.run.apply(state_.maze(), entry));
}

void ReplayController::resume() {
    state_.paused = is_at_end();
    reel_->began = context_.clock();
    reel_->from = state_.run().elapsed();
}

Millis ReplayController::run_time() const {
    return reel_->from + (context_.clock() - reel_->began) * state_.replay->speed_percent / 100;
}

}  // namespace smartmaze
