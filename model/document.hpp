#pragma once

#include <map>
#include <string>

#include <memory>
#include "model/backdrop.hpp"
#include "model/generate/generate.hpp"
#include "model/play/run.hpp"
#include "model/settings/setting.hpp"
#include "model/solve/puzzle_solver.hpp"
#include "model/topology/homography.hpp"

namespace smartmaze {

/// A maze with everything else that a save holds: its run, title, recipe and appearance.
struct Document {
    explicit Document(Maze opened, Progress& progress = Progress::none())
        : maze{std::move(opened)}, run{maze, progress} {}

    Document(Maze opened, const RunSetup& setup) : maze{std::move(opened)}, run{maze, setup} {}

    /// The setup for a new run with the same options. A maze with no seed places its balls by seed
    /// 0. A level keeps its own, and a race those that the ghost had.
    RunSetup make_run_setup(Progress& progress) const {
        if (run.mode() == Mode::adventure) return run.setup();

        Route route = solution_route(maze, progress);
        if (route.empty() && !maze.pieces.empty()) route = solve(maze, progress);
        RunSetup setup =
            smartmaze::make_run_setup(maze, route, run.setup().options, recipe ? recipe->seed : 0);
        if (!setup.options.ghost.empty() && !run.setup().balls.empty())
            setup.balls = run.setup().balls;
        return setup;
    }

    /// Whether it differs from a generated maze with the default outline, start and goal.
    bool is_custom() const {
        const Maze plain{maze.grid};
        return !recipe || !maze.drawn.empty() || !maze.cut.empty() || maze.start != plain.start ||
               maze.goals != plain.goals || has_placed_pieces();
    }

    /// Whether the player drew, opened or saved this maze, so that a new one would not do instead.
    bool is_specific_maze() const {
        return !recipe || !maze.drawn.empty() || has_placed_pieces() || was_opened || !file.empty();
    }

    /// Whether discarding this copy would lose something that the player drew.
    bool has_unsaved_drawing() const {
        return unsaved_edits && !(maze.drawn.empty() && maze.cut.empty() && maze.pieces.empty());
    }

    /// Whether the pieces are the player's. Changing any takes `puzzles` out of the recipe.
    bool has_placed_pieces() const { return !maze.pieces.empty() && !(recipe && recipe->puzzles); }

    Maze maze;
    Run run;
    std::string title;
    std::optional<Recipe> recipe;              ///< How the maze was last generated or filled in.
    std::map<Setting, int> appearance;         ///< Colours and sizes that it brings with it.
    std::shared_ptr<const Backdrop> backdrop;  ///< Only of a traced maze.

    // The members below describe this copy in memory, and are not saved.
    std::string file;               ///< The .smaze that it came from or went to, as UTF-8.
    bool was_opened = false;        ///< From any file, a code, the clipboard or the gallery.
    bool unsaved_edits = false;     ///< It holds drawing that is in no file.
    std::uint64_t autosave_id = 0;  ///< Names its file in the autosave; 0 after any change.
    bool ends_assumed = false;      ///< Its file did not say where the start and the goal are.
    bool is_unsure = false;         ///< It was read from a picture, and perhaps wrongly.
    bool leaves_ink_out = false;    ///< The picture has more that looks like a maze.
    /// From the maze's plane to fractions of the picture that it was read from.
    std::optional<Homography> to_picture;
};

}  // namespace smartmaze
