#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "tests/support/player.hpp"
#include "view/canvas/frame_buffer.hpp"

namespace smartmaze::test {
namespace {

/// By more than rounding two blends in the other order can cause.
int pixels_that_differ(const Raster& one, const Raster& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(one.at(x, y).green - other.at(x, y).green) > 2 ? 1 : 0;
    }
    return count;
}

/// Plays at random, and returns how many frames were painted only in part.
int check_frames(Player& player, Position view) {
    const std::vector<Key> moves{"Ctrl+Up",   "Ctrl+Right", "Ctrl+Down",
                                 "Ctrl+Left", "Down",       "Right"};
    const std::vector<Key> others{"V", "H", "J", "Backspace", "X", "R", "F4", "Enter"};
    const GameState& state = player.state;
    const int width = static_cast<int>(view.x);
    const int height = static_cast<int>(view.y);
    Random random{1};
    FrameBuffer screen;
    Animation animation;
    Camera camera;
    camera.set_viewport({state.maze().grid.extent(), view, state.appearance(), false, 1});

    int partial_frames = 0;
    for (int frame = 0; frame < 200; ++frame) {
        const auto& keys = random.one_in(8) ? others : moves;
        if (frame % 2 == 0) player.presses({keys[random.below(keys.size())]});
        player.waits(Millis{50});
        animation.follow(state, player.now, false);
        const Pose pose = animation.pose(player.now);
        camera.follow(pose.focus);

        partial_frames += screen.update(state, camera, pose, width, height).width < width ? 1 : 0;
        FrameBuffer fresh;
        fresh.update(state, camera, pose, width, height);
        CAPTURE(frame);
        REQUIRE(pixels_that_differ(screen.picture(), fresh.picture()) == 0);
    }
    return partial_frames;
}

}  // namespace

TEST_CASE("a screen that paints only what has changed shows what a fresh one would") {
    const auto [shape, mode, cell_size] =
        GENERATE(table<Shape, Mode, int>({{Shape::square, Mode::free, 12},
                                          {Shape::square, Mode::fog, 20},
                                          {Shape::circle, Mode::free, 16},
                                          {Shape::hexagon, Mode::chase, 24}}));
    INFO(name_of(shape, shape_names) << ", " << name_of(mode, mode_names));
    Player player;
    player.sets(Setting::mode, mode);
    player.sets(Setting::rows, 30);
    player.sets(Setting::shape, shape);
    player.sets(Setting::cell_size, cell_size);
    player.does(TypeSeed{"3", true});
    CHECK(check_frames(player, {200, 160}) > 40);
}

TEST_CASE("a lantern repaints only what it lights") {
    Player player;
    player.opens_level(50);
    CHECK(check_frames(player, {900, 600}) > 100);
}

TEST_CASE("so does a screen with scenery and pieces") {
    int partial_frames = 0;
    for (int level = levels_in_a_world; level <= last_level; level += levels_in_a_world) {
        CAPTURE(level);
        Player player;
        player.opens_level(level);
        if (level == 20) player.sets(Setting::cell_size, 60);  // so that it scrolls
        partial_frames += check_frames(player, {320, 200});
    }
    CHECK(partial_frames > 400);
}

}  // namespace smartmaze::test
