#include <catch2/catch_test_macros.hpp>

#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/canvas/animation.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;

struct Watcher : Player {
    Watcher() : Player{fork_maze} { animation.follow(state, now, false); }

    Pose after(const Key& key, bool is_reduced = false) {
        presses({key});
        animation.follow(state, now, is_reduced);
        return animation.pose(now);
    }

    Animation animation;
};

}  // namespace

TEST_CASE_METHOD(Watcher,
                 "a fast move glides round its corners and leaves an afterimage that fades") {
    CHECK(after("Right").afterimage.empty());
    after("Right");

    const Pose setting_out = after("Ctrl+Right");
    CHECK(position() == Point{4, 2});
    CHECK(setting_out.focus.y == 0.5);

    const Pose arrived = animation.pose(300ms);
    CHECK(arrived.focus == Position{3.5, 1.5});
    CHECK(arrived.afterimage.at(1) == Position{3.5, 0.5});
    CHECK(arrived.afterimage_left < setting_out.afterimage_left);
    CHECK_FALSE(animation.is_running(1s));
}

TEST_CASE_METHOD(Watcher,
                 "the goal is celebrated briefly, and a new maze is seen being built until a key") {
    sets(Setting::watch_building, true);
    after("Shift+Right");
    CHECK(after("Ctrl+Down").celebration);
    CHECK_FALSE(animation.is_running(2s));

    CHECK(after("Enter").built == 0.0);
    CHECK(state.documents.build_order.size() == state.maze().passages.size());
    presses({"Right", "Down"});
    CHECK_FALSE(after("Space").built);
}

TEST_CASE_METHOD(Watcher, "under reduced motion nothing moves") {
    sets(Setting::watch_building, true);
    for (const Key key : {"Shift+Right", "Ctrl+Down", "Enter"}) {
        const Pose pose = after(key, true);
        CHECK(pose.focus == state.maze().grid.centre(state.focus()));
        CHECK_FALSE(animation.is_running(now));
    }
}

}  // namespace smartmaze::test
