#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/formats/json/smaze.hpp"
#include "model/solve/blocking_walls.hpp"
#include "model/solve/maze_stats.hpp"
#include "tests/model/generate/every_algorithm.hpp"

namespace smartmaze::test {
namespace {

enum class Sheet { plain, outlined, drawn_on, both };

Grid random_grid(Shape shape, int floors, Random& random) {
    while (true) {
        const auto rows = 1 + random.below(shape == Shape::circle ? 7 : 11);
        if (const auto grid = Grid::make(shape, 1 + random.below(11), rows, floors)) return *grid;
    }
}

/// Its outline may leave islands, and its drawing may have loops and shut rooms off.
Maze random_sheet(const Grid& grid, Sheet sheet, Random& random) {
    Maze maze{grid};
    const Cell count = grid.cell_count();
    maze.start = random.below(count);
    maze.goals = {(maze.start + 1 + random.below(count - 1)) % count};

    const bool is_outlined = sheet == Sheet::outlined || sheet == Sheet::both;
    for (Cell cell = 0; cell < count && is_outlined; ++cell) {
        if (random.one_in(4) && cell != maze.start && !maze.is_goal(cell)) maze.cut.insert(cell);
    }
    for (Cell cell = 0; cell < count && sheet >= Sheet::drawn_on; ++cell) {
        for (const Link link : grid.links(cell)) {
            if (maze.cut.contains(cell) || maze.cut.contains(link.to)) continue;
            if (!random.one_in(6)) continue;
            maze.drawn.insert(link.edge);
            maze.passages.set(link.edge, random.one_in(2));
        }
    }
    return maze;
}

/// The sheet with every edge open that may be.
Maze all_open(Maze sheet) {
    for (Cell cell = 0; cell < sheet.grid.cell_count(); ++cell) {
        for (const Link link : sheet.grid.links(cell)) {
            if (sheet.cut.contains(cell) || sheet.cut.contains(link.to)) continue;
            if (!sheet.drawn.contains(link.edge)) sheet.passages.insert(link.edge);
        }
    }
    return sheet;
}

BitSet common(BitSet a, const BitSet& b) {
    a.intersect(b);
    return a;
}

std::size_t loops_in(const Maze& maze) {
    const MazeStats figures = maze_stats(maze);
    return figures.passages + figures.regions - figures.cells;
}

void check_filled_in(const Maze& sheet, Recipe recipe) {
    Document document{generate(sheet, recipe)};
    document.recipe = recipe;
    const Maze& maze = document.maze;
    const Maze open = all_open(sheet);

    Maze unfilled = maze;
    unfilled.passages.intersect(maze.drawn);
    CHECK(unfilled == sheet);
    CHECK(common(maze.passages, open.passages) == maze.passages);
    CHECK(maze_stats(maze).regions == maze_stats(open).regions);
    CHECK(maze_stats(maze).shortest_moves.has_value() != find_blocking_walls(sheet).has_value());
    if (recipe.algorithm != Algorithm::simple && recipe.loops == 0) {
        CHECK(loops_in(maze) == loops_in(sheet));
    }

    const auto reopened = read_smaze(write_smaze(document));
    REQUIRE(static_cast<bool>(reopened));
    CHECK(reopened->maze == maze);
    CHECK(reopened->recipe == recipe);
}

}  // namespace

TEST_CASE("every combination that is offered makes a sound maze, which can be saved") {
    const auto algorithm = GENERATE(from_range(all_algorithms()));
    const auto shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    const int floors = GENERATE(1, 3);
    const auto sheet = GENERATE(Sheet::plain, Sheet::outlined, Sheet::drawn_on, Sheet::both);

    Random random{static_cast<Seed>(algorithm) << 16 | static_cast<Seed>(shape) << 8 |
                  static_cast<Seed>(sheet)};
    for (const int loops : {0, 0, 0, 0, 40}) {
        const Grid grid = random_grid(shape, floors, random);
        Recipe recipe{algorithm, random.next(), loops};
        if (check_recipe(grid, recipe)) return;
        if (random.one_in(8)) recipe.difficulty = static_cast<int>(random.below(5)) + 1;

        CAPTURE(algorithm, shape, floors, sheet, loops, recipe.seed);
        check_filled_in(random_sheet(grid, sheet, random), recipe);
    }
}

}  // namespace smartmaze::test
