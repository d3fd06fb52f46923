#include "app/control/play/asking.hpp"

#include "model/play/lookout.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/status_line.hpp"
#include "view/narration/translate.hpp"
#include "view/scene/geometry.hpp"

namespace smartmaze {

Sound beacon_for(const State& state) {
    const Cell goal = closest_destination(state.maze(), state.end(), state.focus());
    return {.cue = Cue::beacon,
            .towards = state.as_heard(goal),
            .detail = state.narrator().goal_from(state.focus())};
}

Sound sound_of_ball(const State& state) {
    const Cell ball = nearest_ball(state.maze(), state.run(), state.focus()).value();
    const Position gap = state.as_heard(ball);
    return {.cue = Cue::ball_nearby,
            .towards = gap,
            .detail = state.narrator().nearest_ball(state.focus()),
            .strength = 0.4 + 1 / (1 + std::hypot(gap.x, gap.y))};
}

void Asking::analyse() {
    const auto found = desk_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return std::pair{smartmaze::analyse(state_.maze(), progress),
                         heat_map(state_.maze(), progress)};
    });
    if (!found) return;

    if (!state_.run().finished())
        state_.document.run.note({.solution = state_.run().mode() == Mode::fog});
    desk_.presenter.show_analysis(found->first, found->second);
}

void Asking::ball() {
    desk_.say(
        sentences({state_.narrator().nearest_ball(state_.focus()), state_.narrator().balls()}));
    if (nearest_ball(state_.maze(), state_.run(), state_.focus()))
        desk_.play(sound_of_ball(state_));
}

void Asking::hint() {
    const Cell here = state_.focus();
    const std::pair wanted{state_.revision, state_.end()};
    if (route_is_for_ != wanted || std::ranges::count(route_, here) == 0) {
        auto found = desk_.work(tr("Finding the route…"), [&](Progress& progress) {
            const auto targets = destinations(state_.maze(), state_.end());
            return shortest_route(state_.maze(), here, targets, progress);
        });
        if (!found) return;
        route_ = std::move(*found);
        route_is_for_ = wanted;
    }
    const auto next = state_.narrator().hinted({std::ranges::find(route_, here), route_.end()});
    state_.hint.assign(next.begin(), next.end());
    desk_.say(state_.narrator().hint(next));
}

void Asking::status() {
    desk_.say(spoken_status(state_));
}

void Asking::sonar() {
    const Maze& maze = state_.maze();
    const Cell here = state_.focus();

    Sound sweep{.cue = Cue::sonar, .detail = state_.narrator().open_ways(here)};
    for (const Side& side : Sides{maze.grid, here}) {
        const Bearing bearing = bearing_of(state_.as_heard(side.middle() - maze.grid.centre(here)));
        sweep.echoes.push_back({bearing, side.link && maze.is_open(*side.link)});
    }
    std::ranges::sort(sweep.echoes, {}, [](Echo echo) { return (echo.bearing + 20) % 360; });
    desk_.play(std::move(sweep));
}

}  // namespace smartmaze
