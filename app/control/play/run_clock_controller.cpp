#include "app/control/play/run_clock_controller.hpp"

#include <algorithm>

#include "app/control/document/maze_options.hpp"
#include "model/play/ghost.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

using namespace std::chrono_literals;

Sound sound_of_pursuer(const GameState& state) {
    const Pursuer& pursuer = *state.run().pursuer();
    return {.cue = Cue::pursuer,
            .towards = state.as_heard(pursuer.cell()),
            .detail = state.narrator().pursuer(),
            .strength = 1 / (1 + static_cast<double>(pursuer.lead()) / 8)};
}

void RunClockController::advance() {
    if (!context_.stopwatch.running()) return;

    Run& run = state_.document.run;
    const Millis before = run.elapsed();
    const auto lead = [&] { return run.pursuer() ? run.pursuer()->lead() : 0; };
    const std::size_t lead_before = lead();
    run.advance(context_.stopwatch.read());

    if (run.over()) {
        context_.stopwatch.stop_at(run.elapsed());
        context_.say(sentences({state_.narrator().ending(), next_step_text(state_)}));
        return context_.play({Cue::lost});
    }
    if (const auto limit = run.setup().limit()) count_down(before, *limit);
    if (lead() == lead_before) return;

    // Words at every step would drown those that the player steers by.
    context_.play(sound_of_pursuer(state_));
    if (lead() == Pursuer::close_behind / 2) context_.say(state_.narrator().pursuer());
}

std::optional<Millis> RunClockController::delay() const {
    if (!context_.stopwatch.running()) return std::nullopt;

    const Run& run = state_.run();
    const Millis now = context_.stopwatch.read();
    const bool shows_seconds =
        state_.settings.get<bool>(Setting::show_timer) || run.setup().limit();
    const auto at = earliest(
        {shows_seconds ? std::optional{now + 1s - now % 1s} : std::nullopt, run.next_event(),
         state_.scoring() == Scoring::timed ? ghost_moves_at(run) : std::nullopt});
    return at ? std::optional{*at - now} : std::nullopt;
}

void RunClockController::interrupt() {
    if (!context_.stopwatch.running() || !state_.run().next_event()) return;

    context_.stopwatch.stop_at(state_.run().elapsed());
    state_.paused = true;
}

void RunClockController::update() {
    if (!state_.replay) state_.document.run.set_time_limit_scale(time_limit_scale_from(state_));

    const Run& run = state_.run();
    const auto ghost = ghost_now(run, state_.scoring());
    const bool is_home = !ghost || ghost == run.setup().options.ghost.back();
    if (!std::exchange(ghost_was_home_, is_home) && is_home && ghost && !run.over()) {
        context_.say(tr("The ghost has finished."));
    }
}

void RunClockController::count_down(Millis before, Millis limit) {
    const auto has_passed = [&](Millis left) {
        return before < limit - left && limit - left <= state_.run().elapsed();
    };

    for (const Millis left : {10s, 30s, 60s}) {
        if (!has_passed(left)) continue;
        context_.say(tr("{0} left.", spoken_time(left)));
        break;
    }
    if (std::ranges::any_of(std::array{1s, 2s, 3s, 4s, 5s}, has_passed)) context_.play({Cue::tick});
}

}  // namespace smartmaze
