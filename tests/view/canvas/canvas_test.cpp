#include <catch2/catch_test_macros.hpp>

#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/canvas/map_frame.hpp"
#include "view/canvas/mouse_input.hpp"

namespace smartmaze::test {
namespace {

Camera camera_on(Position maze, bool fit = true) {
    Camera camera;
    camera.set_viewport({maze, {800, 600}, {}, fit, 1});
    return camera;
}

Colour colour_at(const GameState& state, Position place) {
    const Camera camera = camera_on(state.maze().grid.extent());
    Raster raster{800, 600, state.appearance().palette.background};
    paint_map(raster, state, camera.placement(), {state.maze().grid.centre(state.focus())});
    const Position pixel = camera.placement()(place);
    return raster.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

}  // namespace

TEST_CASE(
    "the camera fits a maze that stays readable, and follows the player in one that would not") {
    CHECK(camera_on({50, 50}).placement().scale == 11);
    CHECK(camera_on({50, 50}, false).placement().scale == 12);

    Camera camera = camera_on({4000, 4000});
    CHECK(camera.placement().scale == 12);
    camera.follow({2500, 3000});
    const Position player = camera.placement()({2500, 3000});
    CHECK((player.x > 200 && player.x < 600 && player.y > 150 && player.y < 450));

    camera.show_whole();
    CHECK(camera.shows_all());

    camera.zoom(1.25, {});
    camera.set_viewport({{50, 50}, {800, 600}, {}, false, 1});
    CHECK(camera.placement().scale == 12);
}

TEST_CASE("the trail is painted unless it is switched off") {
    Player player{fork_maze};
    player.presses({"Shift+Right"});
    const Palette palette = player.state.appearance().palette;
    CHECK(colour_at(player.state, {1.5, 0.5}) == palette.trail);
    CHECK(colour_at(player.state, {1.5, 1}) == palette.wall);

    player.sets(Setting::trail, false);
    CHECK(colour_at(player.state, {1.5, 0.5}) == palette.background);
}

TEST_CASE("the start's walker is painted on top of the goal's") {
    Player player{fork_maze};
    player.presses({"Right", "X", "Ctrl+Right", "Left"});
    REQUIRE(player.state.run().finished());
    CHECK(colour_at(player.state, {1.5, 0.5}) == player.state.appearance().palette.start);
}

TEST_CASE("a fast drag misses no cell, and the wall tool takes the walls that it runs along") {
    const Grid grid = square(6, 6);
    const auto route = PenDrag{grid, {0.5, 0.5}, false}.move_to({5.5, 5.5});
    REQUIRE(route.size() == 10);
    CHECK(route.front().begins_stroke);
    for (std::size_t i = 1; i < route.size(); ++i) CHECK(route[i].from == route[i - 1].link.to);

    const auto walls = PenDrag{grid, {0, 2.05}, true}.move_to({3, 1.95});
    REQUIRE(walls.size() == 3);
    CHECK(walls[2].link.edge == Square::below(*grid.cell_at({3, 2})));
}

}  // namespace smartmaze::test
