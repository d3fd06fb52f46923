#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "model/edit/pen_tools.hpp"
#include "model/edit/picture_outline.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/solve/route.hpp"

namespace smartmaze::test {

TEST_CASE("an outline keeps its proportions on every shape, and each floor can be walked") {
    // Two dark bars with a gap between them, 5 by 2 in all.
    const GreyPicture bars{5, 2, {0, 0, 255, 0, 0, 0, 0, 255, 0, 0}};
    const Shape shape = GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle);
    Maze maze = blank_sheet(*sheet_in_outline(bars, *Grid::make(shape, 20, 12, 2), 8), true);
    const Grid& grid = maze.grid;
    REQUIRE((grid.shape() == shape && grid.floors() == 2));

    std::vector<double> xs;
    std::vector<double> ys;
    for (Cell cell = 0; cell < grid.cells_per_floor(); ++cell) {
        if (maze.cut.contains(cell)) continue;
        xs.push_back(grid.centre(cell).x);
        ys.push_back(grid.centre(cell).y);
    }
    const auto span = [](const auto& all) { return std::ranges::max(all) - std::ranges::min(all); };
    CHECK((span(xs) / span(ys) > 2.2 && span(xs) / span(ys) < 3));

    CHECK(solve(maze).empty());
    const Link stairs = *grid.links(maze.start).towards(Direction::stairs_up);
    for (Change& change : *flip_wall(maze, maze.start, stairs)) apply_and_invert(maze, change);
    CHECK_FALSE(solve(maze).empty());
}

TEST_CASE("a circle keeps its inner rings when it shrinks, and starts on its new rim") {
    const Maze large = blank_sheet(Maze{*Grid::make(Shape::circle, 0, 8)}, true);
    const Grid grid = *Grid::make(Shape::circle, 0, 4);
    CHECK(*resized(large, grid) == blank_sheet(Maze{grid}, true));

    const Grid other = *Grid::make(Shape::hexagon, 4, 4);
    CHECK(*resized(large, other) == Maze{other});
}

}  // namespace smartmaze::test
