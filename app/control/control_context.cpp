#include "app/control/control_context.hpp"

#include "app/control/document/maze_options.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void ControlContext::say(const std::string& sentence) {
    reply_.text = sentences({reply_.text, sentence});
}

void ControlContext::play(Sound sound) {
    reply_.sounds.push_back(std::move(sound));
}

bool ControlContext::has_played(Cue cue) const {
    return std::ranges::count(reply_.sounds, cue, &Sound::cue) > 0;
}

void ControlContext::say_error(const Error& error) {
    say(explain(error));
}

void ControlContext::report(const LoadError& load_error) {
    presenter.alert(sentences(
        {explain_not_opened(load_error.file, load_error.error), tr("The game goes on without it."),
         load_error.moved_to.empty() ? tr("It is left as it is.")
                                     : tr("It is kept as {0}.", load_error.moved_to)}));
}

Reply ControlContext::take_reply() {
    if (!reply_.text.empty())
        quiet_at_ = clock() + std::min(time_to_say(reply_.text), Millis{5000});
    return std::exchange(reply_, {});
}

void ControlContext::wait_for(const std::string& what, const std::function<void(Progress&)>& job) {
    constexpr Millis a_moment{150};
    Progress progress;
    std::future<void> done = std::async(std::launch::async, job, std::ref(progress));

    working_ = true;
    if (done.wait_for(a_moment) == std::future_status::timeout) {
        presenter.wait_for(what, done, progress);
    }
    done.wait();
    working_ = false;

    try {
        done.get();
    } catch (const Cancelled&) {
        say(tr("Cancelled."));
    } catch (const std::bad_alloc&) {
        say_error({ErrorCode::out_of_memory});
    }
}

void ControlContext::replace(EditKind kind, Document next, Mover mover) {
    state.history.replace(state.document, kind, std::move(next));
    state.shows_solution = false;
    state.pen = state.maze().start;
    hand_keys_to(mover);
    maze_changed();
}

void ControlContext::swap(Document& other, Mover mover) {
    std::swap(state.document, other);
    state.shows_solution = false;
    hand_keys_to(mover);
    maze_changed();
}

void ControlContext::set_mover(Mover mover) {
    const bool was_drawing = state.drawing();
    hand_keys_to(mover);
    if (state.drawing()) stopwatch.stop_at(state.run().elapsed());
    if (was_drawing && !state.drawing()) ready_run();
}

void ControlContext::hand_keys_to(Mover mover) {
    state.mover = mover;
    state.cursor.reset();
    state.hint.clear();
    state.passing = state.pen_down = false;
}

void ControlContext::maze_changed() {
    ++state.revision;

    state.hint.clear();
    state.events.building.clear();
    stopwatch.stop_at(state.run().elapsed());
    state.paused = state.passing = false;
    state.cursor.reset();
    state.score.reset();
    state.barrier = {};
    state.solution = {};
    state.solution_edges = {};
    if (state.pen >= state.maze().grid.cell_count()) state.pen = state.maze().start;

    if (!state.drawing()) ready_run();
    update_solution();
}

void ControlContext::ready_run() {
    Run& run = state.document.run;
    if (run.begun()) return;

    auto setup = work(tr("Finding the route…"),
                      [&](Progress& progress) { return state.document.make_run_setup(progress); });
    if (!setup) return;
    setup->time_limit_scale = time_limit_scale_from(state);
    setup->pursuer_speed = pursuer_speed_from(state);
    Run ready{state.maze(), *std::move(setup)};
    ready.set_bookmarks(run.bookmarks());
    ready.add_aids(run.aids());
    run = std::move(ready);
}

void ControlContext::update_solution() {
    if (!state.shows_solution) return;
    auto found = work(tr("Finding the route…"), [&](Progress& progress) {
        Route route = solve(state.maze(), progress);
        return std::pair{edges_of(state.maze().grid, route), std::move(route)};
    });
    state.shows_solution = found.has_value();
    if (found) std::tie(state.solution_edges, state.solution) = std::move(*found);
}

}  // namespace smartmaze
