#include <catch2/catch_test_macros.hpp>

#include "tests/support/player.hpp"

namespace smartmaze::test {
namespace {

/// Hexagons, with the walker in the middle and only these ways open from there.
void open_from_middle(Player& player, std::initializer_list<Direction> ways) {
    Maze maze{*Grid::make(Shape::hexagon, 5, 5)};
    maze.start = cell(maze, 3, 3);
    for (const Direction way : ways)
        maze.passages.insert(maze.grid.links(maze.start).towards(way)->edge);
    player.state.documents.open = Document{maze};
}

}  // namespace

TEST_CASE("on hexagons an arrow takes the one way that it can mean, and asks between two") {
    using enum Direction;
    Player player;
    open_from_middle(player, {down_right, up_left});
    player.presses({"Right"});
    CHECK(player.position() == Point{3, 4});

    open_from_middle(player, {down_right, up_right});
    CHECK(player.presses({"Left"}) == "Wall.");
    CHECK(player.presses({"Right"}) == "Up for up right. Down for down right.");
    player.presses({"Up"});
    CHECK(player.position() == Point{3, 2});

    open_from_middle(player, {right, down_right});
    player.presses({"Right"});
    CHECK(player.position() == Point{4, 3});
}

TEST_CASE("each of a hexagon's six ways has a key of its own") {
    using enum Direction;
    Player player;
    for (const auto& [key, way] : {std::pair{"]", up_right},
                                   {"Num 9", up_right},
                                   {"Num 6", right},
                                   {"'", down_right},
                                   {";", down_left},
                                   {"Num 4", left},
                                   {"[", up_left}}) {
        open_from_middle(player, {up_right, right, down_right, down_left, left, up_left});
        const Cell expected = player.state.maze().exits(player.state.focus()).towards(way)->to;
        player.presses({key});
        CHECK(player.state.focus() == expected);
    }
}

}  // namespace smartmaze::test
