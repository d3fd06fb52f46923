#include "app/control/play/lab_controller.hpp"

#include "app/control/form_prompt.hpp"
#include "app/programs/program_runner.hpp"
#include "app/storage/files.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/lab/generator_trace.hpp"
#include "model/text_utils.hpp"
#include "view/sound/lab_sounds.hpp"
#include "view/text/lab_text.hpp"

namespace smartmaze {

namespace {

/// At the usual speed, which leaves time for its sentence.
constexpr Millis time_for_a_step{2000};
constexpr int fastest_lab_percent = 100 << 15;
constexpr std::array seconds_for_a_program{10U, 60U, 600U};

/// The lab's state lasts as long as this does.
class TraceRecording : Controller, public Recording {
public:
    TraceRecording(const GameState& state, Feedback& feedback, std::optional<LabState>& lab,
                   const Clock& clock)
        : Controller{state, feedback}, lab_{lab}, clock_{clock} {}
    TraceRecording(const TraceRecording&) = delete;
    TraceRecording& operator=(const TraceRecording&) = delete;
    ~TraceRecording() override { lab_.reset(); }

    std::size_t steps() const override { return lab_->trace.steps.size(); }
    Millis time_of(std::size_t step) const override { return time_for_a_step * step; }
    Millis time_shown() const override {
        return time_of(std::max<std::size_t>(lab_->steps_shown, 1) - 1);
    }
    int fastest_percent() const override { return fastest_lab_percent; }
    std::string describe() const override { return describe_step(state_); }

    void seek(std::size_t steps) override {
        LabState& lab = lab_.value();
        while (lab.steps_shown < steps) lab.trace.redo(lab.steps_shown++, lab.picture);
        while (lab.steps_shown > steps) lab.trace.undo(--lab.steps_shown, lab.picture);
    }

    /// Too fast for words, it is only sounded, and then no more often than the ear can tell apart.
    void show(std::size_t /*first*/, std::size_t end, std::optional<int> pace) override {
        constexpr int fastest_for_words = 200;
        constexpr Millis least_between_sounds{80};
        seek(end);
        const bool is_told = end == steps() || pace.value_or(0) <= fastest_for_words;
        if (is_told) say(describe());
        if (!is_told && clock_() - sounded_at_ < least_between_sounds) return;
        feedback_.play(sound_of_step(state_));
        sounded_at_ = clock_();
    }

private:
    std::optional<LabState>& lab_;
    const Clock& clock_;
    Millis sounded_at_{};
};

}  // namespace

void LabController::watch_generator() {
    const Document& open = state_.document();
    Recipe recipe{state_.settings().get<Algorithm>(Setting::algorithm),
                  open.recipe ? open.recipe->seed : 0};
    std::size_t chosen =
        algorithm_.value_or(static_cast<std::size_t>(open.recipe.value_or(recipe).algorithm));
    FormPrompt form{prompts_, Action::watch_generator};
    form.add_choice(
        {label_of(Setting::algorithm).name, tr("It makes a maze of the open one's shape, size and "
                                               "seed. Small ones are easiest to follow.")},
        choices_of(Setting::algorithm), chosen);
    if (!form.ask()) return;

    algorithm_ = chosen;
    recipe.algorithm = static_cast<Algorithm>(chosen);
    auto watched =
        tasks_.run(tr("Making the maze…"), [&](Progress& progress) -> Result<WatchedGeneration> {
            if (auto error = check_watchable(open.maze.grid)) return *error;
            return watch_generation(open.maze.grid.is_woven()
                                        ? Maze{open.maze.grid.plain()}
                                        : blank_sheet(open.maze, false, progress),
                                    recipe, progress);
        });
    if (!watched) return;
    if (!*watched) return prompts_.alert(explain(watched->error()));

    documents_.reveal(Revealed::walls);
    show(std::move((*watched)->maze), recipe.algorithm, std::move((*watched)->trace));
}

void LabController::watch_solver() {
    std::vector<std::string> choices;
    choices.reserve(solver_specs.size());
    for (const SolverSpec& spec : solver_specs)
        choices.push_back(tr("{0}: {1}", label_of(spec.id).name, label_of(spec.id).help));
    FormPrompt form{prompts_, Action::watch_solver};
    form.add_choice({tr("Solver"), label_of(Action::watch_solver).help}, choices, solver_);
    if (form.ask()) watch(static_cast<Solver>(solver_));
}

void LabController::compare_solvers() {
    const auto results = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
        std::vector<SolverResult> all;
        all.reserve(solver_specs.size());
        for (const SolverSpec& spec : solver_specs)
            all.push_back(run_solver(spec.id, state_.maze(), progress));
        return all;
    });
    if (!results) return;
    if (const auto solver = dialogs_.show_comparison(*results)) watch(*solver);
}

void LabController::run_program() {
    const Maze& maze = state_.maze();
    for (const auto& error : {check_mouse_fits(maze.grid), check_watchable(maze.grid)}) {
        if (error) return prompts_.alert(explain(*error));
    }

    FormPrompt form{prompts_, Action::run_program};
    form.add({{tr("Command"), tr("Such as: python left_hand.py. It can do whatever you can, so run "
                                 "only what you trust.")},
              command_},
             [&](const FormField& answer) {
                 command_ = answer.text;
                 return split_command(command_).empty()
                            ? tr("Type the command that starts your program.")
                            : "";
             });
    form.add(
        {{tr("Folder"), tr("Where the program's files are.")}, folder_},
        [&](const FormField& answer) {
            const auto quoted = split(trimmed(answer.text), "\"");
            folder_ = quoted.size() == 1 ? quoted.front() : trimmed(answer.text);
            std::error_code ignored;
            return folder_.empty() || std::filesystem::is_directory(to_path(folder_), ignored)
                       ? ""
                       : tr("There is no such folder. Copy its whole path from the file manager.");
        });
    std::vector<std::string> times;
    times.reserve(seconds_for_a_program.size());
    for (const unsigned seconds : seconds_for_a_program)
        times.push_back(tr_count("{0} second", "{0} seconds", seconds));
    form.add_choice({tr("Time limit"), tr("A program that is still running then is stopped.")},
                    times, time_limit_);
    if (!form.ask()) return;

    TraceWriter writer{maze.grid};
    auto ran = tasks_.run(tr("Running your program…"), [&](Progress& progress) {
        return smartmaze::run_program(
            {split_command(command_), folder_}, maze,
            {.time = std::chrono::seconds{seconds_for_a_program.at(time_limit_)}}, &writer,
            progress);
    });
    if (!ran) return;
    if (!*ran) return prompts_.alert(explain(ran->error()));

    auto& [result, run] = **ran;
    const std::string warnings =
        sentences({result.has_misbehaved() ? describe_faults(result) : "", warning_of_start(maze)});
    finished_run_.reset();
    if (result.tally.finished) finished_run_ = std::move(run);
    documents_.reveal(Revealed::solution);
    say(warnings);
    show(maze, std::move(result), writer.finish());
}

void LabController::race_program() {
    if (!finished_run_) return say(tr("First run a program that reaches the goal."));
    replay_.race(*finished_run_);
}

void LabController::watch(Solver solver) {
    auto watched = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
        return smartmaze::watch_solver(solver, state_.maze(), progress);
    });
    if (!watched) return;
    if (!*watched) return prompts_.alert(explain(watched->error()));

    documents_.reveal(Revealed::solution);
    show(state_.maze(), std::move((*watched)->result), std::move((*watched)->trace));
}

void LabController::show(Maze maze, decltype(LabState::subject) subject, Trace trace) {
    const bool had_pieces = !std::exchange(maze.pieces, {}).empty();
    const std::size_t steps = trace.steps.size();
    replay_.load(Document{std::move(maze)}, [&] {
        lab_ = LabState{std::move(subject), std::move(trace), TracePicture{state_.maze().grid}};
        return std::make_unique<TraceRecording>(state_, feedback_, lab_, clock_);
    });
    say(sentences({as_sentence(name_of_subject(lab_.value())),
                   tr_count("{0} step.", "{0} steps.", steps),
                   had_pieces ? pieces_ignored_text() : ""}));
    replay_.say_keys();

    // A listener begins it when the keys have been heard. For the eye it takes a minute at most.
    if (state_.listens() || state_.scanning()) return;
    int speed = 800;
    while (time_for_a_step * steps * 100 / speed > std::chrono::minutes{1} &&
           speed < fastest_lab_percent)
        speed *= 2;
    replay_.begin(speed);
}

}  // namespace smartmaze
