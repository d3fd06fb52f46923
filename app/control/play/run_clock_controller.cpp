#include "app/control/play/run_clock_controller.hpp"

#include <algorithm>

#include "app/control/document/maze_options.hpp"
#include "model/play/ghost.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"

namespace smartmaze {

using namespace std::chrono_literals;

void RunClockController::set(Millis elapsed, bool is_running) {
    paused_ = false;
    stopwatch_.stop_at(elapsed);
    if (is_running) stopwatch_.start();
}

void RunClockController::toggle_pause() {
    if (!state_.run().begun() || state_.run().over()) return say(tr("The timer is not running."));
    paused_ ? set(state_.run().elapsed(), true) : pause();
    say(paused_ ? tr("Paused.") : tr("Resumed."));
}

void RunClockController::pause() {
    stopwatch_.stop_at(state_.run().elapsed());
    paused_ = state_.run().begun() && !state_.run().over();
}

void RunClockController::advance() {
    if (!stopwatch_.running()) return;

    const Run& run = state_.run();
    const Millis before = run.elapsed();
    const auto lead = [&] { return run.pursuer() ? run.pursuer()->lead() : 0; };
    const std::size_t lead_before = lead();
    documents_.advance_run(stopwatch_.read());

    if (run.over()) {
        stopwatch_.stop_at(run.elapsed());
        say(sentences({narrator().ending(), next_step_text(state_)}));
        return feedback_.play({Cue::lost});
    }
    if (const auto limit = run.setup().limit()) count_down(before, *limit);
    if (lead() == lead_before) return;

    // Use a sound: speech at each pursuer step would interrupt the directions.
    feedback_.play_all(sounds_of_pursuer(state_));
    if (lead() == Pursuer::close_behind / 2) say(narrator().pursuer());
}

std::optional<Millis> RunClockController::delay() const {
    if (!stopwatch_.running()) return std::nullopt;

    const Run& run = state_.run();
    const Millis now = stopwatch_.read();
    const bool shows_seconds =
        state_.settings().get<bool>(Setting::show_timer) || run.setup().limit();
    const auto at = earliest(
        {shows_seconds ? std::optional{now + 1s - now % 1s} : std::nullopt, run.next_event(),
         state_.scoring() == Scoring::timed ? ghost_moves_at(run) : std::nullopt});
    return at ? std::optional{*at - now} : std::nullopt;
}

void RunClockController::update() {
    if (!state_.replay) documents_.set_time_limit_scale(time_limit_scale_from(state_));

    const Run& run = state_.run();
    const auto ghost = ghost_now(run, state_.scoring());
    const bool is_home = !ghost || ghost == run.setup().options.ghost.back();
    if (!std::exchange(ghost_was_home_, is_home) && is_home && ghost && !run.over())
        say(tr("The ghost has finished."));
}

void RunClockController::on_change(DocumentChange change) {
    if (change == DocumentChange::maze) paused_ = false;
    if (change == DocumentChange::maze || state_.drawing())
        stopwatch_.stop_at(state_.run().elapsed());
}

void RunClockController::count_down(Millis before, Millis limit) {
    const auto has_passed = [&](Millis left) {
        return before < limit - left && limit - left <= state_.run().elapsed();
    };

    for (const Millis left : {10s, 30s, 60s}) {
        if (!has_passed(left)) continue;
        say(tr("{0} left.", spoken_time(left)));
        break;
    }
    if (std::ranges::any_of(std::array{1s, 2s, 3s, 4s, 5s}, has_passed))
        feedback_.play({Cue::tick});
}

}  // namespace smartmaze
