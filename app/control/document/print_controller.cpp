#include "app/control/document/print_controller.hpp"

#include "model/edit/whole_maze_edits.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {
namespace {

/// The document's maze, and then others like it from the following seeds.
PuzzleSource puzzles_like(const Document& document) {
    const auto maze = [&document](int index) {
        if (index == 0) return document.maze;
        Recipe recipe = document.recipe.value_or(Recipe{});
        if (check_recipe(document.maze.grid, recipe)) recipe = {};
        recipe.seed += static_cast<Seed>(index);
        return generate(blank_sheet(document.maze, false), recipe);
    };
    const auto solution = [](const Maze& shown) {
        return edges_of(shown.grid, solution_route(shown));
    };

    // Shade cut cells only in imported maps, where they are the walls.
    return {document.maze.grid, !document.recipe, maze, solution};
}

}  // namespace

void PrintController::print() {
    const Document& document = state_.document();
    PuzzleSource puzzles = puzzles_like(document);

    // The preview shows as much as the paper does.
    documents_.reveal(Revealed::walls);
    puzzles.solution = [this, solve_maze = puzzles.solution](const Maze& maze) {
        if (maze == state_.maze()) documents_.reveal(Revealed::solution);
        return solve_maze(maze);
    };

    WorksheetOptions options = last_options_;
    if (!document.title.empty()) options.title = document.title;
    options.style = state_.appearance().style;

    const bool wants_to_print = printer_.ask_worksheet(puzzles, options);
    last_options_ = options;
    if (options.title == document.title) last_options_.title.clear();  // it belongs to this maze
    if (wants_to_print && printer_.print(puzzles, options)) say(tr("Sent to the printer."));
}

}  // namespace smartmaze
