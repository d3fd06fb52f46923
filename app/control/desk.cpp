#include "app/control/desk.hpp"

#include "app/control/choices.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

void Desk::say(const std::string& sentence) {
    reply_.text = sentences({reply_.text, sentence});
}

void Desk::play(Sound sound) {
    reply_.sounds.push_back(std::move(sound));
}

bool Desk::has_played(Cue cue) const {
    return std::ranges::count(reply_.sounds, cue, &Sound::cue) > 0;
}

void Desk::refuse(const Error& error) {
    say(explain(error));
}

void Desk::report(const Trouble& trouble) {
    presenter.alert(sentences(
        {explain_not_opened(trouble.file, trouble.problem), tr("The game goes on without it."),
         trouble.kept_aside.empty() ? tr("It is left as it is.")
                                    : tr("It is kept as {0}.", trouble.kept_aside)}));
}

Reply Desk::take_reply() {
    if (!reply_.text.empty())
        quiet_at_ = clock() + std::min(time_to_say(reply_.text), Millis{5000});
    return std::exchange(reply_, {});
}

void Desk::wait_for(const std::string& what, const std::function<void(Progress&)>& job) {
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
        refuse({Fault::out_of_memory});
    }
}

void Desk::replace(Deed deed, Document next, Mover mover) {
    state.history.replace(state.document, deed, std::move(next));
    state.shows_solution = false;
    state.pen = state.maze().start;
    hand_keys_to(mover);
    maze_changed();
}

void Desk::swap(Document& other, Mover mover) {
    std::swap(state.document, other);
    state.shows_solution = false;
    hand_keys_to(mover);
    maze_changed();
}

void Desk::set_mover(Mover mover) {
    const bool was_drawing = state.drawing();
    hand_keys_to(mover);
    if (state.drawing()) stopwatch.stop_at(state.run().elapsed());
    if (was_drawing && !state.drawing()) ready_run();
}

void Desk::hand_keys_to(Mover mover) {
    state.mover = mover;
    state.cursor.reset();
    state.hint.clear();
    state.passing = state.pen_down = false;
}

void Desk::maze_changed() {
    ++state.revision;

    state.hint.clear();
    state.happenings.building.clear();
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

void Desk::ready_run() {
    Run& run = state.document.run;
    if (run.begun()) return;

    auto course = work(tr("Finding the route…"),
                       [&](Progress& progress) { return state.document.lay_course(progress); });
    if (!course) return;
    course->leeway = leeway_from(state);
    course->pursuit = pursuit_from(state);
    Run ready{state.maze(), *std::move(course)};
    ready.set_bookmarks(run.bookmarks());
    ready.note(run.aids());
    run = std::move(ready);
}

void Desk::update_solution() {
    if (!state.shows_solution) return;
    auto found = work(tr("Finding the route…"), [&](Progress& progress) {
        Route route = solve(state.maze(), progress);
        return std::pair{edges_of(state.maze().grid, route), std::move(route)};
    });
    state.shows_solution = found.has_value();
    if (found) std::tie(state.solution_edges, state.solution) = std::move(*found);
}

}  // namespace smartmaze
