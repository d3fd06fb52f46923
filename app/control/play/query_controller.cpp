#include "app/control/play/query_controller.hpp"

#include "model/play/walker_queries.hpp"
#include "view/painting/geometry.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

Sound beacon_for(const GameState& state) {
    const Cell goal = closest_destination(state.maze(), state.end(), state.focus());
    return {.cue = Cue::beacon,
            .towards = state.as_heard(goal),
            .detail = state.narrator().goal_from(state.focus())};
}

Sound sound_of_ball(const GameState& state) {
    const Cell ball = nearest_ball(state.maze(), state.run(), state.focus()).value();
    const Position gap = state.as_heard(ball);
    return {.cue = Cue::ball_nearby,
            .towards = gap,
            .detail = state.narrator().nearest_ball(state.focus()),
            .strength = 0.4 + 1 / (1 + std::hypot(gap.x, gap.y))};
}

void QueryController::analyse() {
    const auto found = context_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return std::pair{smartmaze::analyse(state_.maze(), progress),
                         heat_map(state_.maze(), progress)};
    });
    if (!found) return;

    if (!state_.run().finished())
        state_.document.run.add_aids({.solution = state_.run().mode() == Mode::fog});
    context_.presenter.show_analysis(found->first, found->second);
}

void QueryController::ball() {
    context_.say(
        sentences({state_.narrator().nearest_ball(state_.focus()), state_.narrator().balls()}));
    if (nearest_ball(state_.maze(), state_.run(), state_.focus()))
        context_.play(sound_of_ball(state_));
}

void QueryController::hint() {
    const Cell here = state_.focus();
    const std::pair wanted{state_.revision, state_.end()};
    if (route_is_for_ != wanted || std::ranges::count(route_, here) == 0) {
        auto found = context_.work(tr("Finding the route…"), [&](Progress& progress) {
            const auto targets = destinations(state_.maze(), state_.end());
            return shortest_route(state_.maze(), here, targets, progress);
        });
        if (!found) return;
        route_ = std::move(*found);
        route_is_for_ = wanted;
    }
    const auto next = state_.narrator().hinted({std::ranges::find(route_, here), route_.end()});
    state_.hint.assign(next.begin(), next.end());
    context_.say(state_.narrator().hint(next));
}

void QueryController::status() {
    context_.say(spoken_status(state_));
}

void QueryController::sonar() {
    const Maze& maze = state_.maze();
    const Cell here = state_.focus();

    Sound sweep{.cue = Cue::sonar, .detail = state_.narrator().open_ways(here)};
    for (const Side& side : Sides{maze.grid, here}) {
        const Bearing bearing = bearing_of(state_.as_heard(side.middle() - maze.grid.centre(here)));
        sweep.echoes.push_back({bearing, side.link && maze.is_open(*side.link)});
    }
    std::ranges::sort(sweep.echoes, {}, [](Echo echo) { return (echo.bearing + 20) % 360; });
    context_.play(std::move(sweep));
}

}  // namespace smartmaze
