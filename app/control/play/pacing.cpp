#include "app/control/play/pacing.hpp"

#include <algorithm>

#include "app/control/choices.hpp"
#include "model/play/ghost.hpp"
#include "view/narration/notice.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

using namespace std::chrono_literals;

Sound sound_of_pursuer(const State& state) {
    const Pursuer& pursuer = *state.run().pursuer();
    return {.cue = Cue::pursuer,
            .towards = state.as_heard(pursuer.cell()),
            .detail = state.narrator().pursuer(),
            .strength = 1 / (1 + static_cast<double>(pursuer.lead()) / 8)};
}

void Pacing::advance() {
    if (!desk_.stopwatch.running()) return;

    Run& run = state_.document.run;
    const Millis before = run.elapsed();
    const auto lead = [&] { return run.pursuer() ? run.pursuer()->lead() : 0; };
    const std::size_t lead_before = lead();
    run.advance(desk_.stopwatch.read());

    if (run.over()) {
        desk_.stopwatch.stop_at(run.elapsed());
        desk_.say(sentences({state_.narrator().ending(), way_on(state_)}));
        return desk_.play({Cue::lost});
    }
    if (const auto limit = run.course().limit()) count_down(before, *limit);
    if (lead() == lead_before) return;

    // Words at every step would drown those that the player steers by.
    desk_.play(sound_of_pursuer(state_));
    if (lead() == Pursuer::close_behind / 2) desk_.say(state_.narrator().pursuer());
}

std::optional<Millis> Pacing::delay() const {
    if (!desk_.stopwatch.running()) return std::nullopt;

    const Run& run = state_.run();
    const Millis now = desk_.stopwatch.read();
    const bool shows_seconds =
        state_.settings.get<bool>(Setting::show_timer) || run.course().limit();
    const auto at = earliest(
        {shows_seconds ? std::optional{now + 1s - now % 1s} : std::nullopt, run.next_event(),
         state_.scoring() == Scoring::timed ? ghost_moves_at(run) : std::nullopt});
    return at ? std::optional{*at - now} : std::nullopt;
}

void Pacing::interrupt() {
    if (!desk_.stopwatch.running() || !state_.run().next_event()) return;

    desk_.stopwatch.stop_at(state_.run().elapsed());
    state_.paused = true;
}

void Pacing::settle() {
    if (!state_.replay) state_.document.run.set_leeway(leeway_from(state_));

    const Run& run = state_.run();
    const auto ghost = ghost_now(run, state_.scoring());
    const bool is_home = !ghost || ghost == run.course().terms.ghost.back();
    if (!std::exchange(ghost_was_home_, is_home) && is_home && ghost && !run.over()) {
        desk_.say(tr("The ghost has finished."));
    }
}

void Pacing::count_down(Millis before, Millis limit) {
    const auto has_passed = [&](Millis left) {
        return before < limit - left && limit - left <= state_.run().elapsed();
    };

    for (const Millis left : {10s, 30s, 60s}) {
        if (!has_passed(left)) continue;
        desk_.say(tr("{0} left.", spoken_time(left)));
        break;
    }
    if (std::ranges::any_of(std::array{1s, 2s, 3s, 4s, 5s}, has_passed)) desk_.play({Cue::tick});
}

}  // namespace smartmaze
