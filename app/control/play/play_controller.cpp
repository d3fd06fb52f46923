#include "app/control/play/play_controller.hpp"

#include "model/play/walker_queries.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"

namespace smartmaze {

void PlayController::walk(Direction direction, Stride stride) {
    const bool passing = std::exchange(play_.passing, false);
    make(passing ? Move{Pass{direction}} : Move{Walk{direction, stride}});
}

void PlayController::step_back() {
    // Among pieces, walking back would not put things back.
    if (!state_.maze().pieces.empty()) return undo_move();

    const auto back = state_.walker().way_back();
    if (!back) return say(tr("This is where you set out."));
    if (state_.is_first_person() &&
        state_.settings().get<Verbosity>(Setting::verbosity) != Verbosity::sounds_only)
        say(tr("Going back."));

    const Link link = state_.maze().grid.links(state_.walker().cell()).to(*back).value();
    if (!state_.maze().is_open(link)) return teleport(*back);  // it was a wall-pass
    walk(link.direction, state_.settings().get<Stride>(Setting::stride));
}

void PlayController::click(const Click& click) {
    const Cell cell = click.cell;
    const Cell here = state_.walker().cell();
    if (cell == here) {
        const Links exits = state_.maze().exits(here);
        auto stairs = exits.towards(click.is_low ? Direction::stairs_down : Direction::stairs_up);
        if (!stairs)
            stairs = exits.towards(click.is_low ? Direction::stairs_up : Direction::stairs_down);
        if (stairs) return walk(stairs->direction, Stride::step);
        return say(narrator().where(here));
    }
    const bool can_teleport =
        !state_.run().pursuer() && !state_.is_in_round() &&
        state_.run().puzzle_allows(state_.maze(), Teleport{cell}, state_.end());
    if (state_.walker().has_visited(cell) && can_teleport) return teleport(cell);

    const auto steps = corridor_to(state_.maze(), here, cell);
    if (steps.empty() || state_.run().is_fogged(cell))
        return say(tr("Click along a corridor to walk, or on your trail to teleport."));
    if (!check(Walk{steps.front()})) return;
    Outcome outcome = apply(Walk{steps.front()});
    const auto goes_on = [&] { return !state_.run().over() && !outcome.stops_walk; };
    for (std::size_t i = 1; i < steps.size() && goes_on() && check(Walk{steps[i]}); ++i) {
        const Outcome next = apply(Walk{steps[i]});
        if (!next.moved()) break;
        outcome.extend(next);
    }
    present(outcome);
}

void PlayController::toggle_pass() {
    if (state_.run().over()) return say(sentences({narrator().ending(), next_step_text(state_)}));
    if (state_.run().is_puzzle()) return say(tr("Not in this puzzle: it must be walked."));
    if (state_.run().charges() == 0) return say(tr("No wall-passes left."));
    play_.passing = !play_.passing;
    say(play_.passing ? tr("Wall-pass. Which way?") : tr("Cancelled."));
}

void PlayController::toggle_solution() {
    play_.shows_solution = !play_.shows_solution;
    if (!play_.shows_solution) return say(tr("Solution hidden."));

    find_solution();
    if (!play_.shows_solution) return;
    if (play_.solver && play_.solver->is_past_limit()) return say(past_solver_limit_text());
    const auto moves = play_.solver ? play_.solver->fewest_moves() : moves_in(play_.solution);
    say(moves ? tr_count("Solution: {0} move.", "Solution: {0} moves.", *moves)
              : tr("Not solvable."));
    if (moves && !state_.drawing() && !state_.run().over()) say_solution_way();
}

void PlayController::say_solution_way() {
    const auto way = state_.solution_way();
    const bool must_wait = !way && state_.maze().is_for_two() && !state_.is_stuck();
    say(must_wait ? tr("The other walker moves next.") : narrator().solution(way));
}

void PlayController::restart(RunOptions options) {
    documents_.restart(std::move(options));
    say(sentences({tr("Restarted."), describe_mode(state_.run().setup()), open_ways()}));
}

void PlayController::update() {
    analyse_puzzle();
    if (std::exchange(is_in_new_place_, false) && !state_.drawing() && !state_.run().over())
        feedback_.play_all(sounds_of_ways(state_));
    find_solution();
}

void PlayController::analyse_puzzle() {
    if (!state_.run().is_puzzle() || (state_.drawing() && !play_.shows_solution) ||
        std::exchange(analysed_revision_, state_.revision()) == state_.revision())
        return;

    const Maze& maze = state_.maze();
    const auto found = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
        const auto solver_with = [&](std::span<const Cell> balls) {
            return std::make_shared<const PuzzleSolver>(maze, balls, progress);
        };
        const bool is_level = state_.run().mode() == Mode::adventure;
        return std::pair{solver_with({}),
                         is_level ? solver_with(state_.run().setup().ball_cells()) : nullptr};
    });
    if (found) std::tie(play_.solver, play_.ball_solver) = *found;
}

void PlayController::retry_analysis() {
    if (!play_.solver) analysed_revision_.reset();
    analyse_puzzle();
}

void PlayController::find_solution() {
    if (!play_.shows_solution || solved_revision_ == state_.revision()) return;
    retry_analysis();
    if (state_.run().is_puzzle() && !play_.solver) {
        play_.shows_solution = false;
        return;
    }
    auto found = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
        Route route = play_.solver ? route_of(state_.maze(), play_.solver->solution(state_.maze()))
                                   : solve(state_.maze(), progress);
        return std::pair{edges_of(state_.maze().grid, route), std::move(route)};
    });
    play_.shows_solution = found.has_value();
    if (!found) return;
    std::tie(play_.solution_edges, play_.solution) = std::move(*found);
    solved_revision_ = state_.revision();
}

void PlayController::on_change(DocumentChange change) {
    play_.passing = false;
    play_.cursor.reset();
    play_.hint.clear();
    is_in_new_place_ = true;
    if (change == DocumentChange::mover) return;
    play_.solver.reset();
    play_.ball_solver.reset();
    play_.solution = {};
    play_.solution_edges = {};
    if (change != DocumentChange::maze) play_.shows_solution = false;
}

bool PlayController::check(const Move& move) {
    const auto rejection = rounds_.why_not(move);
    if (rejection) say(*rejection);
    return !rejection;
}

Outcome PlayController::apply(Move move) {
    const End walker = state_.end();
    Outcome outcome = documents_.apply({move, walker, run_clock_.now()});
    if (!outcome.moved()) return outcome;

    const Run& run = state_.run();
    rounds_.send_move(move, walker);
    run_clock_.set(run.over() ? run.elapsed() : run_clock_.now(), !run.over());
    play_.cursor.reset();
    if (run.finished()) ++play_.win_count;
    return outcome;
}

void PlayController::present(const Outcome& outcome) {
    if (std::exchange(last_walker_, state_.end()) != state_.end() && !state_.run().over() &&
        state_.settings().get<Verbosity>(Setting::verbosity) != Verbosity::sounds_only)
        say(narrator().name());
    feedback_.say_unwritten(narrator().hisses());
    if (outcome.moved() && state_.is_stuck()) {
        say(stuck_text(state_));
        feedback_.play({Cue::lost});
    }
    // The server's answer, which has the place, comes in a moment and must be heard first.
    const bool awaits_place = outcome.moved() && state_.run().finished() && state_.is_in_round() &&
                              state_.room_session->is_connected;
    if (!awaits_place) say(narrator().describe_outcome(outcome));
    if (outcome.kind == Outcome::Kind::already_over) return say(next_step_text(state_));

    is_in_new_place_ = false;

    feedback_.play_all(sounds_of_move(state_, outcome));
    if (!outcome.moved()) return;

    ++play_.move_count;
    play_.last_path = outcome.steps() > 0 ? outcome.path : std::vector{state_.walker().cell()};
    Route& hint = play_.hint;
    if (outcome.kind == Outcome::Kind::undone && play_.solver) hint.clear();
    hint.erase(hint.begin(), std::ranges::find(hint, state_.walker().cell()));

    if (state_.run().finished()) return;
    if (state_.run().over()) return say(next_step_text(state_));
    if (!play_.solution.empty() && play_.shows_solution) say_solution_way();
}

}  // namespace smartmaze
