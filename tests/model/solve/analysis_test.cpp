#include "model/solve/analysis.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("a branch that leads towards the goal costs more than one that leads away") {
    const Maze lure = maze_from(R"(
        +---+---+---+---+---+---+
        |   | S             | G |
        +---+   +---+---+---+   +
        |   |                   |
        +---+---+---+---+---+---+)");
    const Maze decoy = maze_from(R"(
        +---+---+---+---+---+---+
        |   | S               G |
        +---+   +---+---+---+---+
        |   |           |       |
        +---+---+---+---+---+---+)");

    CHECK(rate(lure)->effort == 11);  // 6 + 6 × 8/9
    CHECK(rate(decoy)->effort == 5);  // 4 + 6 × 1/9
    CHECK(rate(lure)->level > rate(decoy)->level);
}

TEST_CASE("with two ways through, the effort lies between them") {
    const Maze ring = maze_from(R"(
        +---+---+---+---+---+---+---+
        | S                         |
        +   +---+---+---+---+---+   +
        |     G                     |
        +---+---+---+---+---+---+---+)");

    const std::uint64_t effort = rate(ring)->effort;  // 2 or 12, as likely
    CHECK(effort >= 6);
    CHECK(effort <= 8);
}

TEST_CASE("the walker stops at any goal") {
    const Maze maze = maze_from(R"(
        +---+---+---+---+---+
        | G       S       G |
        +---+---+---+---+---+)");

    CHECK(rate(maze)->effort == 2);
}

TEST_CASE("a maze that cannot be solved has no rating") {
    const Analysis analysis = analyse(Maze{square(3, 3)});

    CHECK_FALSE(analysis.rating);
    CHECK(analysis.decisions == 0);
}

TEST_CASE("an analysis counts the decisions on the route, and maps the distances") {
    const Maze maze = maze_from(R"(
        +---+---+---+---+
        | S           G |
        +   +   +---+---+
        |   |       |   |
        +---+---+---+---+)");

    CHECK(analyse(maze).decisions == 2);

    const HeatMap map = heat_map(maze);
    CHECK(map.farthest_moves == 3);
    CHECK(map.heat[map.farthest] == HeatMap::hottest);
    CHECK(map.heat == std::vector<std::uint8_t>{1, 85, 170, 255, 85, 170, 255, HeatMap::unreached});
    CHECK(map.cells_by_fifth == std::array<std::size_t, 5>{1, 2, 2, 2, 0});
}

TEST_CASE("across an open floor, the shortest route is as short as the distance") {
    Maze open{square(40, 30)};
    for (Cell cell = 0; cell < open.grid.cell_count(); ++cell) {
        for (const Link link : open.grid.links(cell)) open.passages.insert(link.edge);
    }

    CHECK(moves_in(solve(open)) == 68);
    CHECK(edges_of(open.grid, solve(open)).size() == 68);
}

}  // namespace smartmaze::test
