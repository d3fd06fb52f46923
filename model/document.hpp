#pragma once

#include <map>
#include <string>

#include "model/generate/generate.hpp"
#include "model/play/run.hpp"
#include "model/settings/setting.hpp"

namespace smartmaze {

/// A maze with all that a save holds of it.
struct Document {
    explicit Document(Maze opened, Progress& progress = Progress::none())
        : maze{std::move(opened)}, run{maze, progress} {}

    Document(Maze opened, const RunSetup& setup) : maze{std::move(opened)}, run{maze, setup} {}

    /// For a new run on this run's terms. A maze that has no seed places its balls by seed 0.
    RunSetup make_run_setup(Progress& progress) const {
        return smartmaze::make_run_setup(maze, solve(maze, progress), run.setup().options,
                                         recipe ? recipe->seed : 0);
    }

    /// Whether it is anything but a maze as it came from the generator, on a plain sheet.
    bool is_custom() const {
        const Maze plain{maze.grid};
        return !recipe || !maze.drawn.empty() || !maze.cut.empty() || maze.start != plain.start ||
               maze.goals != plain.goals;
    }

    /// Whether the player wants this very maze, and not just any of its size.
    bool is_specific_maze() const {
        return !recipe || !maze.drawn.empty() || was_opened || !file.empty();
    }

    /// Whether the player would lose work of their own hand if this copy were dropped.
    bool has_unsaved_drawing() const {
        return unsaved_edits && !(maze.drawn.empty() && maze.cut.empty());
    }

    Maze maze;
    Run run;
    std::string title;
    std::optional<Recipe> recipe;       ///< How the maze was last generated or filled in.
    std::map<Setting, int> appearance;  ///< Colours and sizes that it brings with it.

    // What follows is about this copy, and is not saved.
    std::string file;            ///< The .smaze that it came from or went to, as UTF-8.
    bool was_opened = false;     ///< From any file, a code, the clipboard or the gallery.
    bool unsaved_edits = false;  ///< It holds drawing that is in no file.
    std::uint64_t autosave_id =
        0;                      ///< Names this state of the maze in the autosave; 0 if none does.
    bool ends_assumed = false;  ///< Its file did not say where the start and the goal are.
};

}  // namespace smartmaze
