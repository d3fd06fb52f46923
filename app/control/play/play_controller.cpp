#include "app/control/play/play_controller.hpp"

#include "app/control/play/query_controller.hpp"
#include "app/control/play/run_clock_controller.hpp"
#include "app/random_ids.hpp"
#include "model/play/walker_queries.hpp"
#include "model/text_utils.hpp"
#include "view/painting/geometry.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

Sound sound_of(const GameState& state, const Outcome& outcome) {
    const Cell here = state.walker().cell();
    const auto* const walk = std::get_if<Walk>(&outcome.entry.move);
    const Position way = walk ? state.as_heard(walk->direction) : Position{};

    if (!outcome.moved()) return {Cue::bump, way};
    if (state.run().over()) return {state.run().finished() ? Cue::goal : Cue::lost};
    if (outcome.balls > 0) return {Cue::ball};
    if (outcome.kind == Outcome::Kind::passed) return {Cue::pass};
    if (outcome.kind == Outcome::Kind::undone) return {Cue::undo};
    if (state.maze().is_junction(here)) return {Cue::junction};
    if (state.maze().exits(here).size() < 2) return {Cue::dead_end};
    return {Cue::step, way};
}

}  // namespace

void PlayController::walk(Direction direction, Stride stride) {
    const bool passing = std::exchange(state_.passing, false);
    make(passing ? Move{Pass{direction}} : Move{Walk{direction, stride}});
}

void PlayController::step_back() {
    const auto back = state_.walker().way_back();
    if (!back) return context_.say(tr("This is where you set out."));

    const Link link = state_.maze().grid.links(state_.walker().cell()).to(*back).value();
    if (!state_.maze().is_open(link)) return teleport(*back);  // it was a wall-pass
    walk(link.direction, state_.settings.get<Stride>(Setting::stride));
}

void PlayController::undo_move() {
    const Outcome outcome = apply(Undo{});
    if (outcome.moved())
        state_.mover = outcome.entry.walker == End::start ? Mover::start : Mover::goal;
    tell(outcome);
}

void PlayController::teleport(Cell cell) {
    make(Teleport{cell});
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
        return context_.say(state_.narrator().where(here));
    }
    const bool can_teleport = !state_.run().pursuer() && !state_.is_in_round();
    if (state_.walker().has_visited(cell) && can_teleport) return teleport(cell);

    const auto steps = corridor_to(state_.maze(), here, cell);
    if (steps.empty() || state_.run().is_fogged(cell)) {
        return context_.say(tr("Click along a corridor to walk, or on your trail to teleport."));
    }
    if (!allows_(Walk{steps.front()})) return;
    Outcome outcome = apply(Walk{steps.front()});
    for (std::size_t i = 1; i < steps.size() && !state_.run().over() && allows_(Walk{steps[i]});
         ++i) {
        const Outcome next = apply(Walk{steps[i]});
        outcome.revisited = next.revisited;
        outcome.balls += next.balls;
        outcome.turned |= steps[i] != steps.front();
        outcome.path.push_back(next.path.back());
    }
    tell(outcome);
}

void PlayController::to_last_junction() {
    const auto cells = cells_with_untried_exits(state_.maze(), state_.walker(), 1);
    if (cells.empty()) return context_.say(tr("No untried exits elsewhere."));
    teleport(cells.front());
}

void PlayController::choose_teleport() {
    if (state_.run().pursuer()) return context_.say(tr("Not in a chase."));

    constexpr std::size_t most_listed = 200;
    const Narrator narrator = state_.narrator();
    const Walker& walker = state_.walker();

    std::vector<NamedPlace> places;
    const auto offer = [&](const std::string& name, Cell cell) {
        places.push_back(
            {sentences({name, narrator.position(cell)}), state_.maze().grid.point(cell)});
    };
    for (const auto& [name, cell] : state_.run().bookmarks()) {
        if (walker.has_visited(cell)) offer(tr("Bookmark: {0}.", name), cell);
    }
    for (const Cell cell : cells_with_untried_exits(state_.maze(), walker, most_listed)) {
        offer(narrator.untried(cell), cell);
    }
    offer(state_.end() == End::start ? tr("Start.") : tr("Goal."), walker.origin());

    const auto point =
        context_.presenter.ask_place(places, state_.maze().grid.point(walker.cell()));
    if (!point) return;
    const auto cell = state_.maze().cell_at(*point);
    if (!cell) return context_.say_error(cell.error());
    context_.presenter.focus_maze();
    teleport(*cell);
}

void PlayController::add_bookmark() {
    auto bookmarks = state_.run().bookmarks();
    const Cell here = state_.walker().cell();
    const auto old = std::ranges::find(bookmarks, here, &Bookmark::cell);
    const auto text = context_.presenter.ask_text(
        {tr("Bookmark name"), tr("A name for this cell. Leave it empty to remove the bookmark.")},
        old == bookmarks.end() ? tr("Mark {0}", bookmarks.size() + 1) : old->name);
    if (!text) return;
    const auto name = parse_name(*text);
    if (!name) return context_.say_error(name.error());

    std::erase_if(bookmarks, [&](const Bookmark& bookmark) { return bookmark.cell == here; });
    if (!name->empty()) bookmarks.push_back({*name, here});
    state_.document.run.set_bookmarks(std::move(bookmarks));
    context_.say(name->empty() ? tr("No bookmark here.") : tr("Bookmark: {0}.", *name));
}

void PlayController::ready_pass() {
    if (state_.run().over())
        return context_.say(sentences({state_.narrator().ending(), next_step_text(state_)}));
    if (state_.run().charges() == 0) return context_.say(tr("No wall-passes left."));
    state_.passing = !state_.passing;
    context_.say(state_.passing ? tr("Wall-pass. Which way?") : tr("Cancelled."));
}

void PlayController::toggle_pause() {
    if (!state_.run().begun() || state_.run().over()) {
        return context_.say(tr("The timer is not running."));
    }
    state_.paused = !state_.paused;
    if (state_.paused) {
        context_.stopwatch.stop_at(state_.run().elapsed());
    } else {
        context_.stopwatch.start();
    }
    context_.say(state_.paused ? tr("Paused.") : tr("Resumed."));
}

void PlayController::toggle_solution() {
    state_.shows_solution = !state_.shows_solution;
    if (!state_.shows_solution) return context_.say(tr("Solution hidden."));

    context_.update_solution();
    if (!state_.shows_solution) return;
    const auto moves = moves_in(state_.solution);
    context_.say(moves ? tr_count("Solution: {0} move.", "Solution: {0} moves.", *moves)
                       : tr("Not solvable."));
}

void PlayController::restart(RunOptions options) {
    const Run& before = state_.run();
    Run again{state_.maze(), RunSetup{before.setup().goal, std::move(options)}};
    again.add_aids(before.aids());
    if (before.begun()) state_.history.edit(state_.document, EditKind::restart, 0, {});

    state_.document.run = std::move(again);
    context_.set_mover(Mover::start);
    context_.maze_changed();
    context_.say(sentences({tr("Restarted."), describe_mode(state_.run().setup()),
                            state_.narrator().open_ways(state_.focus())}));
}

void PlayController::make(Move move) {
    if (allows_(move)) tell(apply(move));
}

Outcome PlayController::apply(Move move) {
    Run& run = state_.document.run;
    if (run.log().id == 0) run.set_id(random_id());

    Outcome outcome = run.apply(state_.maze(), {move, state_.end(), context_.stopwatch.read()});
    if (!outcome.moved()) return outcome;

    state_.paused = false;
    state_.cursor.reset();
    if (run.finished()) ++state_.events.wins;
    if (run.over()) {
        context_.stopwatch.stop_at(run.elapsed());
    } else {
        context_.stopwatch.start();
    }
    return outcome;
}

void PlayController::tell(const Outcome& outcome) {
    context_.say(state_.narrator().tell(outcome));
    if (outcome.kind == Outcome::Kind::already_over) return context_.say(next_step_text(state_));

    context_.play(sound_of(state_, outcome));
    if (!outcome.moved()) return;

    ++state_.events.moves;
    state_.events.last_path =
        outcome.steps() > 0 ? outcome.path : std::vector{state_.walker().cell()};
    Route& hint = state_.hint;
    hint.erase(hint.begin(), std::ranges::find(hint, state_.walker().cell()));

    if (!state_.run().over()) return sound_surroundings();
    if (!state_.run().finished()) context_.say(next_step_text(state_));
}

void PlayController::sound_surroundings() {
    const Run& run = state_.run();
    if (ball_in_earshot(state_.maze(), run, state_.focus())) context_.play(sound_of_ball(state_));
    if (run.pursuer() && run.setup().pursuer_speed == PursuerSpeed::with_player)
        context_.play(sound_of_pursuer(state_));
    if (state_.settings.get<bool>(Setting::beacon_on_moves)) context_.play(beacon_for(state_));
}

}  // namespace smartmaze
