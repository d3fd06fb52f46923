#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "model/records/achievements.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/text/records_text.hpp"

namespace smartmaze::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;
using namespace std::chrono_literals;

struct Regular : Player {
    explicit Regular(const std::string& data_folder = {}) : Player{fork_maze, data_folder} {}

    std::string finishes_in(Millis time) {
        presses({"Shift+Right"});
        waits(time);
        return presses({"Ctrl+Down"});
    }

    std::string revisits(PastRunChoice::How how) {
        window.past_run = PastRunChoice{state.scores.records.front().id, how};
        return presses({"F7"});
    }

    bool has(Achievement achievement) const {
        return has_earned(state.scores.records, achievement);
    }
};

}  // namespace

TEST_CASE_METHOD(Regular, "a finished run is recorded, and a maze counts once") {
    CHECK_THAT(finishes_in(25s), EndsWith("Score: 344 of 375. 3 stars! Achievement: Way out."));
    presses({"Ctrl+R"});
    finishes_in(5s);

    const Regular later{folder.path()};
    REQUIRE(later.state.scores.records == state.scores.records);
    CHECK(record_row(state.scores.records.at(0)) ==
          std::vector<std::string>{"Free play", "4 by 2", "344", "0:25", "5", "0", "",
                                   "2026-03-01 00:00"});
    CHECK(describe_totals(state.scores.records) ==
          "Mazes completed: 1. Journey level: 1. Achievements: 1 of 12.");
    CHECK(describe_bests(state.scores.records).empty());
    CHECK(describe_progress(state.scores.records).at(0) ==
          "Run 1: 91% of the maximum. Free play, 4 by 2.");
}

TEST_CASE_METHOD(Regular,
                 "a generated maze sets a best for its mode and size, unless a hint was used") {
    sets(Setting::mode, Mode::daily);
    const Route route = solution_route(state.maze());
    walks_to(route[1]);
    waits(1h);
    walks_to_goal();

    presses({"Ctrl+R"});
    CHECK_THAT(walks_to_goal(), ContainsSubstring("A new best score!"));
    CHECK_THAT(describe_bests(state.scores.records).at(0),
               StartsWith("Daily maze, 16 by 16: score ") &&
                   EndsWith("time 0 seconds, steps " + std::to_string(state.run().steps()) + '.'));

    sets(Setting::mode, Mode::fog);
    presses({"H"});
    walks_to_goal();
    CHECK(describe_bests(state.scores.records).size() == 1);
}

TEST_CASE_METHOD(Regular, "a record that cannot be written is told of, and written later") {
    std::filesystem::create_directory(to_path(folder / "records.json"));
    CHECK_THAT(finishes_in(1s), ContainsSubstring("records.json"));

    std::filesystem::remove(to_path(folder / "records.json"));
    CHECK(game.may_quit());
    CHECK(Regular{folder.path()}.state.scores.records.size() == 1);
}

TEST_CASE_METHOD(Regular, "a friend's save of a later level and an absurd time spoil no records") {
    state.documents.open.run =
        Run{state.maze(), RunSetup{state.maze().goals.front(), {Mode::journey, 30}}};
    finishes_in(longest_run * 2);

    const Regular later{folder.path()};
    CHECK(later.state.scores.records.size() == 1);
    CHECK(journey_level(later.state.scores.records) == 1);
}

TEST_CASE_METHOD(Regular, "opening a save earns nothing twice") {
    window.file = folder / "near the goal.smaze";
    presses({"Shift+Right", "Ctrl+S", "Ctrl+Down"});
    does(OpenFile{*window.file});
    CHECK_THAT(presses({"Ctrl+Down"}), EndsWith("This run is in your records already."));

    presses({"Ctrl+S"});
    Player someone_else;
    someone_else.does(OpenFile{*window.file});
    CHECK(someone_else.state.scores.score);
    CHECK(someone_else.state.scores.records.empty());
    CHECK(state.scores.records.size() == 1);
}

TEST_CASE_METHOD(Regular, "a hint or the solution is marked, even after restarting or reopening") {
    window.file = folder / "unmarked.smaze";
    presses({"Ctrl+S", "H", "Ctrl+R"});
    finishes_in(1s);
    CHECK(state.scores.records.back().aids == Aids{.hint = true});

    presses({"Ctrl+R", "F4", "F4"});
    does(OpenFile{*window.file});
    finishes_in(1s);
    CHECK(state.scores.records.back().aids == Aids{true, true});
}

TEST_CASE("accessibility settings leave no trace on a record") {
    Regular plain;
    Regular helped;
    helped.sets(Setting::time_limit_scale, TimeLimitScale::no_limit);
    helped.sets(Setting::pursuer_speed, PursuerSpeed::with_player);
    helped.sets(Setting::scoring, Scoring::untimed);
    for (Regular* const player : {&plain, &helped}) {
        player->sets(Setting::mode, Mode::chase);
        player->presses({"Space", "B", "E", "C", "R", "Esc"});
        player->finishes_in(1s);
        player->state.scores.records.at(0).id = 0;
    }
    CHECK(helped.state.scores.records == plain.state.scores.records);
}

TEST_CASE("two windows at once lose none of each other's records") {
    const ScratchFolder folder;
    const auto add_many = [&](std::uint64_t first) {
        RecordStore store{folder.path()};
        for (std::uint64_t id = first; id < first + 15; ++id) {
            store.update([&](const Records&) { return Record{id, id, square(2, 2)}; });
        }
    };
    Regular one{folder.path()};
    Regular two{folder.path()};

    auto meanwhile = std::async(std::launch::async, add_many, 100);
    one.finishes_in(1s);
    add_many(200);
    two.finishes_in(2s);
    meanwhile.wait();

    one.presses({"F7"});
    CHECK(one.state.scores.records.size() == 32);
}

TEST_CASE("damaged records are kept aside, and newer ones left alone") {
    const ScratchFolder folder;
    REQUIRE_FALSE(write_file(folder / "records.json", "{\"format\": \"smartmaze-rec"));
    CHECK_THAT(Regular{folder.path()}.window.alerts.at(0),
               ContainsSubstring("records.json.damaged"));

    const std::string newer = R"({"format": "smartmaze-records", "version": 99})";
    REQUIRE_FALSE(write_file(folder / "records.json", newer));
    Regular player{folder.path()};
    player.finishes_in(1s);
    CHECK_THAT(player.window.alerts.at(0), ContainsSubstring("A newer SmartMaze"));
    CHECK(*read_file(folder / "records.json") == newer);
}

TEST_CASE_METHOD(
    Regular, "a replay runs by the clock, pauses, steps and speeds up, and the open maze waits") {
    finishes_in(8s);
    presses({"Ctrl+N", "Right", "Down"});
    const RunLog open = state.run().log();

    CHECK_THAT(revisits(PastRunChoice::How::replay), StartsWith("Replay."));
    CHECK(waits(3s) == "2 right. Junction. Open: right, down, left. Way back: left.");
    CHECK(presses({"P"}) == "Paused.");
    CHECK(waits(1h).empty());
    CHECK(presses({"Left"}) == "Move 0 of 2. Column 1, row 1.");
    CHECK_THAT(presses({"Right"}), StartsWith("2 right."));

    CHECK(presses({"Up", "Up"}) == "Speed: 400%.");
    presses({"P"});
    CHECK(waits(1999ms).empty());
    CHECK(waits(1ms) == "You reached the goal!");
    CHECK(state.scores.records.size() == 1);

    CHECK_THAT(presses({"H"}), StartsWith("Replay."));
    does(Click{0, {}});
    CHECK_THAT(presses({"Esc"}), StartsWith("The replay has ended."));
    CHECK_FALSE(state.run().aids().any());
    CHECK(state.run().journal() == open.journal);
    CHECK(state.run().elapsed() == open.elapsed);
}

TEST_CASE_METHOD(Regular, "a past run is raced as a ghost, which is saved with the run") {
    finishes_in(8s);
    CHECK_THAT(revisits(PastRunChoice::How::race),
               StartsWith("Race the ghost, which took 8 seconds."));
    window.file = folder / "race.smaze";
    presses({"Ctrl+S"});
    does(OpenFile{*window.file});

    SECTION("winning") {
        CHECK_THAT(finishes_in(7s), ContainsSubstring("You beat the ghost"));
        CHECK(has(Achievement::ghost_buster));
    }
    SECTION("losing") {
        CHECK_THAT(presses({"Right", "I"}), StartsWith("Ghost: 1 right."));
        CHECK(waits(8s) == "The ghost has finished.");
        CHECK_THAT(finishes_in(1s), ContainsSubstring("The ghost keeps its lead"));
    }
}

TEST_CASE_METHOD(Regular, "each of the other achievements is earned by what it asks for") {
    using enum Achievement;
    const auto earns = [&](Achievement achievement, const std::function<void()>& play) {
        INFO(label_of(achievement).name);
        CHECK_FALSE(has(achievement));
        play();
        CHECK(has(achievement));
    };
    const auto play_in = [&](Mode mode, int times = 1) {
        return [this, mode, times] {
            for (int i = 0; i < times; ++i, today += 24h) {
                sets(Setting::mode, mode);
                walks_to_goal();
            }
        };
    };

    earns(rendezvous, [&] { presses({"Shift+Right", "X", "Ctrl+Right"}); });
    earns(all_skills, [&] {
        presses({"Ctrl+R", "Shift+Right", "Ctrl+Right", "J", "Left", "V", "Down", "Left"});
    });
    earns(in_time, play_in(Mode::clock));
    earns(escaped, play_in(Mode::chase));
    earns(through_the_fog, play_in(Mode::fog));
    earns(architect, [&] { presses({"F3", "Shift+Down", "F3", "Down"}); });
    earns(straight_through, play_in(Mode::daily));
    earns(regular, play_in(Mode::daily, 2));
    earns(traveller, play_in(Mode::journey, 5));

    state.scores.records.clear();
    std::filesystem::remove(to_path(folder / "records.json"));
    earns(collector, [&] {
        sets(Setting::mode, Mode::daily);
        fetches_balls_and_finishes();
    });
}

}  // namespace smartmaze::test
