#include <catch2/catch_test_macros.hpp>
#include "app/storage/files.hpp"
#include "tests/support/player.hpp"
#include "view/canvas/frame_buffer.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/pseudocode.hpp"

namespace smartmaze::test {

namespace {

std::string choice_of(Solver solver) {
    return label_of(solver).name + ": " + label_of(solver).help;
}

struct Pupil : Player {
    Pupil() : Player{"+-+-+-+\n|    G|\n+ +-+ +\n|S  | |\n+-+-+-+\n"} {
        does(SetScreenReader{true});
    }

    std::string watches(Action action, const std::vector<std::string>& answers) {
        window.answers = {answers};
        return does(action);
    }
};

}  // namespace

TEST_CASE_METHOD(Pupil, "a solver is stepped through by ear, and any cell can be asked its part") {
    const Maze before = state.maze();
    CHECK(does(Action::watch_solver).empty());
    CHECK(watches(Action::watch_solver, {choice_of(Solver::breadth_first)})
              .starts_with("Breadth-first. 7 steps."));
    CHECK(presses({"Right"}) == "Begins. Column 1, row 2.");
    CHECK(presses({"Right"}) == "Visits, and finds 2 new. Column 1, row 2.");
    CHECK(window.reply.sounds.at(0).from.value() > 180);
    CHECK(presses({"I"}).starts_with("Visit the oldest cell of the frontier. Step 2 of 7."));

    CHECK(presses({"R", "Up"}) ==
          "In the frontier. Distance 1. Column 1, row 1. Open: right, down.");
    CHECK(presses({"Right"}).starts_with("Not reached."));
    CHECK(presses({"Esc", "Left"}) == "Step 1 of 7. Begins. Column 1, row 2.");
    CHECK(presses({"End"}) == "It found a route of 3 moves. It visited 5 cells.");

    presses({"Esc"});
    CHECK_FALSE(state.lab);
    CHECK(state.maze() == before);
    CHECK(state.run().aids().solution);
}

TEST_CASE("every generator and solver plays to its end, with a sentence and a line for each step") {
    Player player;
    player.does(Action::small_maze);
    const auto check_steps = [&](Action action, const std::string& choice) {
        CAPTURE(action, choice);
        player.window.answers = {{choice}};
        player.does(action);
        player.idles(std::chrono::minutes{2});
        REQUIRE(player.state.lab.value().steps_shown ==
                player.state.lab.value().trace.steps.size());

        Camera camera;
        camera.set_viewport(
            {player.state.maze().grid.extent(), {300, 300}, player.state.appearance(), true, 1});
        FrameBuffer screen;
        for (int i = 0; i < 60 && player.state.lab.value().steps_shown > 1; ++i) {
            player.presses({"Left"});
            REQUIRE_FALSE(describe_step(player.state).empty());
            REQUIRE(pseudocode_of(player.state.lab.value()).current);
            if (i % 20 == 0) CHECK(screen.update(player.state, camera, {}, 300, 300).width == 300);
        }
    };
    for (const AlgorithmSpec& spec : algorithm_specs)
        check_steps(Action::watch_generator, both_names_of(spec.id));
    for (const SolverSpec& spec : solver_specs)
        check_steps(Action::watch_solver, choice_of(spec.id));
}

TEST_CASE_METHOD(Pupil, "Compare runs every solver, and a solver says that it ignores pieces") {
    does(Action::compare_solvers);
    REQUIRE(window.comparison.size() == 8);
    CHECK(window.comparison.front().visited == 5);

    opens_level(12);
    CHECK(watches(Action::watch_solver, {choice_of(Solver::depth_first)})
              .find("ignores this maze's pieces") != std::string::npos);
    presses({"Esc"});
    CHECK(state.level() == 12);
}

TEST_CASE_METHOD(Pupil, "a program is watched with its marks and messages, and then raced") {
    CHECK(does(Action::race_program) == "First run a program that reaches the goal.");
    CHECK(watches(Action::run_program, {"\"" SAMPLE_MOUSE "\" follow 3 hello", "", "60 seconds"})
              .starts_with("Your program. 6 steps."));
    CHECK(state.lab.value().program()->error_output == "[hello]\n");
    CHECK(presses({"Right", "Space"}).starts_with("Visited. It says home. Painted dark red."));
    CHECK(presses({"Right", "Right"}) == "Turns to face east. Column 1, row 1.");
    CHECK(presses({"End"}) == "It reached the goal. Steps: 3. Turns: 1. Crashes: 0.");

    CHECK(does(Action::race_program).find("Race the ghost") != std::string::npos);
    CHECK(state.run().setup().options.ghost.size() == 4);
    presses({"Up", "Right", "Right"});
    CHECK(state.run().finished());
    CHECK(state.run().aids().solution);
}

TEST_CASE_METHOD(Pupil, "the open maze's own run can be replayed, and is kept") {
    CHECK(does(Action::replay_run) == "No move has been made in this maze.");
    presses({"Up", "Right"});
    CHECK(does(Action::replay_run).starts_with("Replay."));
    CHECK(state.run().steps() == 0);
    presses({"End"});
    CHECK(state.run().steps() == 2);
    presses({"Left", "Esc"});
    CHECK(state.run().steps() == 2);
}

}  // namespace smartmaze::test
