#include "app/control/play/query_controller.hpp"

#include "model/play/walker_queries.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/status_line.hpp"

namespace smartmaze {
namespace {

std::uint16_t fetched_balls(const Run& run) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < run.setup().balls.size(); ++i) {
        if (run.is_collected(run.setup().balls[i])) bits |= 1U << i;
    }
    return static_cast<std::uint16_t>(bits);
}

}  // namespace

void QueryController::analyse() {
    const auto found = tasks_.run(tr("Checking the maze…"), [&](Progress& progress) {
        return std::pair{smartmaze::analyse(state_.maze(), progress),
                         heat_map(state_.maze(), progress)};
    });
    if (!found) return;

    documents_.reveal(Revealed::walls);
    dialogs_.show_analysis(found->first, found->second);
}

void QueryController::where() {
    say(state_.lab ? describe_cell_in_lab(state_, state_.focus())
                   : narrator().where(state_.focus()));
}

void QueryController::ball() {
    say(sentences({narrator().nearest_ball(state_.focus()), narrator().balls()}));
    if (nearest_ball(state_.maze(), state_.run(), state_.focus()))
        feedback_.play(sound_of_ball(state_));
}

void QueryController::corridors() {
    if (!say_if_fogged()) say(narrator().corridors(state_.focus()));
}

void QueryController::untried() {
    if (!say_if_fogged()) say(narrator().untried(state_.focus()));
}

void QueryController::sonar() {
    if (!say_if_fogged()) feedback_.play_all(sounds_of_sonar(state_));
}

void QueryController::ways() {
    feedback_.say_unwritten(narrator().hisses());
    say(open_ways());
    feedback_.play_all(sounds_of_ways(state_));
}

void QueryController::look_towards(std::optional<Bearing> bearing) {
    if (!bearing) return looked_along_.reset();

    const Grid& grid = state_.maze().grid;
    const Cell here = state_.focus();
    const Direction way = side_towards(grid, here, state_.ahead() + *bearing, 50)
                              .value_or(grid.direction_towards(here, *bearing));
    const std::pair look{here, way};
    if (std::exchange(looked_along_, look) == look || say_if_fogged()) return;

    say(narrator().look(here, way));
    feedback_.play_all(sounds_of_looking(state_, way));
}

void QueryController::beacon() {
    feedback_.play(sound_of_beacon(state_));
}

void QueryController::status() {
    say(spoken_status(state_));
}

void QueryController::hint_in_puzzle() {
    constexpr std::size_t most_turns = 200;
    play_.retry_analysis();
    const auto& solver = state_.play.solver;
    if (state_.run().over()) return say(sentences({narrator().ending(), next_step_text(state_)}));
    if (!solver) return say(tr("The maze could not be checked."));
    if (solver->is_past_limit()) return say(past_solver_limit_text());
    if (state_.is_stuck()) return say(stuck_text(state_));

    // In a level, a hint leads by the balls for as long as they can all be fetched.
    const Run& run = state_.run();
    std::vector<Turn> turns;
    if (state_.play.ball_solver)
        turns = state_.play.ball_solver->solution_from(state_.maze(), run.puzzle(), most_turns,
                                                       fetched_balls(run));
    if (turns.empty()) turns = solver->solution_from(state_.maze(), run.puzzle(), most_turns);
    play_.show_hint(route_of(state_.maze(), narrator().hinted(turns)));
    say(narrator().hint(turns));
}

void QueryController::hint() {
    if (state_.run().is_puzzle() && !state_.drawing()) return hint_in_puzzle();

    const Cell here = state_.focus();
    const std::pair wanted{state_.revision(), state_.end()};
    if (route_is_for_ != wanted || std::ranges::count(route_, here) == 0) {
        auto found = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
            const auto targets = destinations(state_.maze(), state_.end());
            return shortest_route(state_.maze(), here, targets, progress);
        });
        if (!found) return;
        route_ = std::move(*found);
        route_is_for_ = wanted;
    }
    const auto next =
        narrator().hinted(std::span<const Cell>{std::ranges::find(route_, here), route_.end()});
    play_.show_hint({next.begin(), next.end()});
    say(narrator().hint(next));
}

bool QueryController::say_if_fogged() {
    const bool is_fogged = state_.play.cursor && state_.run().is_fogged(state_.focus());
    if (is_fogged) say(tr("Fog."));
    return is_fogged;
}

}  // namespace smartmaze
