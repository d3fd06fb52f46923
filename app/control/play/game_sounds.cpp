#include "app/control/play/game_sounds.hpp"

#include <algorithm>
#include <numbers>

#include "model/play/walker_queries.hpp"
#include "view/text/narrator.hpp"

namespace smartmaze {
namespace {

Position turned_to_player(const GameState& state, Position way) {
    auto ahead = state.maze().grid.up_arrow_bearing(state.focus());
    if (state.settings().get<bool>(Setting::screen_arrows)) ahead.reset();
    if (state.is_first_person()) ahead = state.heading();
    return ahead ? turned(way, -*ahead * std::numbers::pi / 180) : way;
}

}  // namespace

Position relative_to_listener(const GameState& state, Cell cell) {
    return turned_to_player(state, state.maze().grid.displacement(state.focus(), cell));
}

Position relative_to_listener(const GameState& state, Direction way) {
    if (state.is_first_person()) return {};
    return turned_to_player(state, unit_towards(state.maze().grid.bearing(state.focus(), way)));
}

Sound sound_of_move(const GameState& state, const Outcome& outcome) {
    const Cell here = state.walker().cell();
    const auto* const walk = std::get_if<Walk>(&outcome.entry.move);
    const Position way = walk ? relative_to_listener(state, walk->direction) : Position{};

    if (!outcome.moved()) return {Cue::bump, way};
    if (state.run().over()) return {state.run().finished() ? Cue::goal : Cue::lost};
    if (outcome.balls > 0) return {Cue::ball};
    if (outcome.kind == Outcome::Kind::passed) return {Cue::pass};
    if (outcome.kind == Outcome::Kind::undone) return {Cue::undo};
    if (state.maze().is_junction(here)) return {Cue::junction};
    if (state.maze().exits(here).size() < 2) return {Cue::dead_end};
    return {Cue::step, way};
}

Sound sound_of_beacon(const GameState& state) {
    const Cell goal = closest_destination(state.maze(), state.end(), state.focus());
    return {.cue = Cue::beacon,
            .towards = relative_to_listener(state, goal),
            .detail = narrator_for(state).goal_from(state.focus())};
}

Sound sound_of_ball(const GameState& state) {
    const Cell ball = nearest_ball(state.maze(), state.run(), state.focus()).value();
    const Position gap = relative_to_listener(state, ball);
    return {.cue = Cue::ball_nearby,
            .towards = gap,
            .detail = narrator_for(state).nearest_ball(state.focus()),
            .strength = 0.4 + 1 / (1 + std::hypot(gap.x, gap.y))};
}

Sound sound_of_pursuer(const GameState& state) {
    const Pursuer& pursuer = *state.run().pursuer();
    return {.cue = Cue::pursuer,
            .towards = relative_to_listener(state, pursuer.cell()),
            .detail = narrator_for(state).pursuer(),
            .strength = 1 / (1 + static_cast<double>(pursuer.lead()) / 8)};
}

Sound sound_of_sonar(const GameState& state) {
    const Maze& maze = state.maze();
    const Cell here = state.focus();
    Sound sweep{.cue = Cue::sonar, .detail = narrator_for(state).open_ways(here)};
    for (const Side& side : maze.grid.sides(here)) {
        const Position way = turned_to_player(state, side.middle() - maze.grid.centre(here));
        sweep.echoes.push_back({bearing_of(way), side.link && maze.is_open(*side.link)});
    }
    std::ranges::sort(sweep.echoes, {}, [](Echo echo) { return (echo.bearing + 20) % 360; });
    return sweep;
}

}  // namespace smartmaze
