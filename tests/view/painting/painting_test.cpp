#include "view/painting/maze_painter.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/generate/generate.hpp"
#include "model/solve/route.hpp"
#include "tests/model/topology/grids.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze::test {
namespace {

struct Picture {
    Picture(const Grid& grid, Style style)
        : appearance{.style = style}, maze{generate(Maze{grid}, {Algorithm::advanced, 7})},
          raster{static_cast<int>(placement(grid.extent()).x) + 20,
                 static_cast<int>(placement(grid.extent()).y) + 20, appearance.palette.background},
          painting{raster, maze, appearance, placement, {{}, grid.extent()}} {}

    Colour at(Position in_maze) const {
        const Position pixel = placement(in_maze);
        return raster.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    Appearance appearance;
    Placement placement{20, {20.5, 20.5}};
    Maze maze;
    Raster raster;
    MazePainter painting;
};

}  // namespace

TEST_CASE("in both styles a wall is unbroken, and a passage and the place to stand are clear") {
    const Style style = GENERATE(Style::walls, Style::flowing);
    Picture picture{GENERATE(from_range(grids_of_every_kind())), style};
    picture.painting.ribbons();
    picture.painting.walls();

    const Maze& maze = picture.maze;
    const Palette& palette = picture.appearance.palette;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        REQUIRE(picture.at(walker_position(maze, cell, style)) == palette.background);
        for (const Side& side : maze.grid.sides(cell)) {
            if (side.link && maze.is_open(*side.link)) {
                REQUIRE(picture.at(side.middle()) == palette.background);
                continue;
            }
            for (const double share : {0.0, 0.25, 0.5, 0.75}) {
                CAPTURE(picture.maze.grid.shape(), cell);
                REQUIRE(picture.at(side.at(share)).rgb() == palette.wall.rgb());
            }
        }
    }
}

TEST_CASE("a trail keeps to the passages, and to each floor") {
    const Style style = GENERATE(Style::walls, Style::flowing);
    const Grid grid = *Grid::make(GENERATE(Shape::hexagon, Shape::circle), 6, 7, 2);
    Picture picture{grid, style};
    const BitSet route = edges_of(grid, solve(picture.maze));
    picture.painting.trail([&](Edge edge) { return route.contains(edge); }, Colour{});

    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        for (const Side& side : grid.sides(cell)) {
            const bool is_walked = side.link && route.contains(side.link->edge);
            REQUIRE(picture.at(side.middle()) ==
                    (is_walked ? Colour{} : picture.appearance.palette.background));
        }
    }
}

TEST_CASE("filled cells have no seams") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    Picture picture{grid, Style::walls};
    picture.painting.cells([](Cell) { return true; }, Colour{});

    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        for (const Side& side : grid.sides(cell)) {
            for (int i = 2; side.link && i <= 8; ++i) {
                CAPTURE(picture.maze.grid.shape(), cell);
                REQUIRE(picture.at(side.at(i / 10.0)).rgb() == Colour{}.rgb());
            }
        }
    }
}

}  // namespace smartmaze::test
