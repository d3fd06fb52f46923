#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <thread>

#include "model/generate/algorithms/depth_first.hpp"
#include "model/generate/carving/unreached_region.hpp"
#include "model/generate/carving/work_handover.hpp"
#include "model/generate/generate.hpp"

namespace smartmaze::test {
namespace {

/// Starts threads, and counts them. It then pauses, so that the new one is ready for work in time.
struct CountingLauncher {
    int launched = 0;

    std::future<void> operator()(std::function<void()> task) {
        ++launched;
        auto done = std::async(std::launch::async, std::move(task));
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
        return done;
    }
};

/// Returns how many threads were started.
int check_same_on_two_threads(const Maze& sheet, Seed seed) {
    CountingLauncher launcher;
    Progress progress;
    const Recipe recipe{Algorithm::advanced, seed};
    const Maze made = generate(sheet, recipe, progress, nullptr, std::ref(launcher));

    Progress alone;
    CHECK(made.passages == generate(sheet, recipe, alone).passages);
    CHECK(std::abs(progress.percent() - alone.percent()) <= 1);
    return launcher.launched;
}

}  // namespace

TEST_CASE("discarding random numbers is the same as drawing them") {
    const std::uint64_t count = GENERATE(0U, 1U, 2U, 7U, 64U, 100'001U);
    FastRandom drawn{5};
    FastRandom skipped{5};
    for (std::uint64_t i = 0; i < count; ++i) drawn.below(2);
    skipped.discard(count);

    CHECK(skipped.below(1'000'000'000) == drawn.below(1'000'000'000));
}

TEST_CASE("a second search can carve the region that the first would enter, at any step") {
    using namespace carving;
    const auto [width, height] = GENERATE(table<int, int>({{1, 9}, {9, 2}, {12, 11}, {512, 3}}));
    const Grid grid = *Grid::make(Shape::square, width, height);
    const CarveInput input{grid, {}, 0, grid.cell_count() - 1, GENERATE(1U, 2U), Progress::none()};
    const ExitMaskLayout layout{std::get<Square>(grid.floor_shape())};
    const BitSet expected = carve_advanced(input);

    for (Cell steps = 1; steps < grid.cell_count(); steps += 1 + steps / 100) {
        std::vector first_marks = layout.initial_marks(input.progress);
        Carver first{layout, first_marks.data(), input};
        DepthFirstSearch first_search{first};
        first_search.begin(layout.cell_for(input.goal));
        first_search.carve(steps);
        const SideSet ways = first.exits_onward(first_search.head());
        if (ways == 0) continue;

        std::vector second_marks = layout.initial_marks(input.progress);
        Carver second{layout, second_marks.data(), input};
        second.random = first.random;
        const Step entry = second.random_step(first_search.head(), ways);
        UnreachedRegion region{layout};
        region.trace(entry.to, first_marks.data());
        region.block_entries(first_marks.data());
        region.block_exits(second_marks.data());

        first.join(entry);
        first.random.discard(region.cell_count());
        first_search.carve(grid.cell_count());
        DepthFirstSearch second_search{second};
        second_search.begin(region.entrance());
        second_search.carve(grid.cell_count());

        BitSet passages = second.finish();
        CAPTURE(width, steps);
        CHECK(passages.size() + 1 == region.cell_count());
        passages.unite(first.finish());
        CHECK(layout.to_grid(passages, input.progress) == expected);
    }
}

TEST_CASE("two threads make the same large maze as one") {
    const auto [width, height] = GENERATE(table<int, int>({{751, 700}, {1024, 500}, {256, 2000}}));
    const Seed seed = GENERATE(range(Seed{0}, Seed{4}));
    Maze sheet{*Grid::make(Shape::square, width, height)};
    if (seed == 0) sheet.goals = {static_cast<Cell>(width / 2)};

    CHECK(check_same_on_two_threads(sheet, seed) == 1);
}

TEST_CASE("each floor is carved by two threads") {
    CHECK(check_same_on_two_threads(Maze{*Grid::make(Shape::square, 720, 720, 2)}, 1) == 2);
}

TEST_CASE("one thread makes a maze that is small, or whose regions can have holes") {
    Maze sheet{*Grid::make(Shape::square, 720, 720)};
    const Cell middle = 360 * 720 + 360;
    SECTION("a goal inside") {
        sheet.goals = {middle};
    }
    SECTION("a cell cut out") {
        sheet.cut.insert(middle);
    }
    SECTION("small") {
        sheet = Maze{*Grid::make(Shape::square, 300, 300)};
    }

    CHECK(check_same_on_two_threads(sheet, 1) == 0);
}

TEST_CASE("the maze is the same if the second thread is late, fails or cannot start") {
    TaskLauncher launch;
    SECTION("late") {
        launch = [](const std::function<void()>& task) {
            return std::async(std::launch::async, [task] {
                std::this_thread::sleep_for(std::chrono::milliseconds{50});
                task();
            });
        };
    }
    SECTION("out of memory") {
        launch = [](const std::function<void()>& task) {
            return std::async(std::launch::async, [task] {
                task();
                throw std::bad_alloc{};
            });
        };
    }
    SECTION("no thread") {
        launch = [](const std::function<void()>& /*task*/) -> std::future<void> {
            throw std::system_error{make_error_code(std::errc::resource_unavailable_try_again)};
        };
    }
    const Maze sheet{*Grid::make(Shape::square, 720, 720)};

    CHECK(generate(sheet, {}, Progress::none(), nullptr, launch) == generate(sheet, {}));
}

TEST_CASE("Cancel stops both threads") {
    Progress progress;
    CountingLauncher launcher;
    const auto launch_and_cancel = [&](std::function<void()> task) {
        auto done = launcher(std::move(task));
        progress.cancel();
        return done;
    };

    CHECK_THROWS_AS(generate(Maze{*Grid::make(Shape::square, 720, 720)}, {}, progress, nullptr,
                             launch_and_cancel),
                    Cancelled);
}

TEST_CASE("work passes back and forth until both threads run out") {
    carving::WorkHandover handover;
    int turns = 0;
    const auto take_turn = [&] {
        if (++turns == 20) return;
        while (!handover.has_idle_thread()) std::this_thread::yield();
        handover.hand_over();
    };
    const auto take_turns = [&] {
        while (handover.wait_for_work()) take_turn();
    };

    std::future<void> other = std::async(std::launch::async, take_turns);
    take_turn();
    take_turns();
    other.get();

    CHECK(turns == 20);
}

}  // namespace smartmaze::test
