// Writes the saves that schema_test.cmake holds against the schema, into the current folder.

#include <fstream>

#include "model/formats/json/smaze.hpp"
#include "tests/model/formats/full_document.hpp"
#include "tests/support/sample_grids.hpp"

int main() try {
    using namespace smartmaze;
    const Document bare{generate(Maze{*Grid::make(Shape::square, 7, 4)}, {})};
    std::ofstream{"bare.smaze"} << write_smaze(bare);

    const Recipe recipe{Algorithm::hunt_and_kill, 1, 30, 2};
    Document tower{generate(Maze{*Grid::make(Shape::circle, 0, 5, 2)}, recipe)};
    tower.recipe = recipe;
    tower.run = Run{tower.maze, tower.make_run_setup(Progress::none())};
    tower.run.apply(tower.maze, {Walk{tower.maze.exits(tower.maze.start)[0].direction}});
    std::ofstream{"tower.smaze"} << write_smaze(tower);

    Document puzzle{generate(Maze{*Grid::make(Shape::square, 20, 20)}, {.puzzles = true})};
    puzzle.recipe = Recipe{.puzzles = true};
    std::ofstream{"puzzle.smaze"} << write_smaze(puzzle);

    std::ofstream{"organic.smaze"} << write_smaze(Document{test::organic_maze(5, 4, 1, 2)});
    Document woven{test::woven_maze(6, 6, 1)};
    woven.recipe = Recipe{.weave = 100};
    std::ofstream{"woven.smaze"} << write_smaze(woven);
    Document traced{test::traced_maze(3, 1)};
    traced.backdrop = std::make_shared<const Backdrop>(Backdrop{"bytes", {0, 0}, {2000, 2000}});
    std::ofstream{"traced.smaze"} << write_smaze(traced);

    std::ofstream{"full.smaze"} << write_smaze(test::full_document());
} catch (const std::exception&) {
    return 1;
}
