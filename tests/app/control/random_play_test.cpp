// The window's random use, without the window. It goes a hundred times as far in the same time.
#include <catch2/catch_get_random_seed.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/formats/json/smaze.hpp"
#include "model/random.hpp"
#include "tests/support/player.hpp"
#include "view/canvas/animation.hpp"
#include "view/canvas/camera.hpp"
#include "view/canvas/frame_buffer.hpp"
#include "view/text/status_line.hpp"

namespace smartmaze::test {
namespace {

class RandomPlayer : public Player {
public:
    explicit RandomPlayer(Seed seed) : random_{seed} { does(Action::small_maze); }

    void act() {
        answer_dialogs();

        // Time may pass with or without the game being woken first.
        if (random_.one_in(8)) now += Millis{random_.below(random_.one_in(10) ? 60'000 : 2000)};
        if (random_.one_in(4)) waits(Millis{random_.below(500)});

        // Or the dice would make the same mazes only until the first fresh seed.
        state.typed_seed = random_.below(1000);
        if (random_.one_in(100)) {
            walks_to_goal();
        } else {
            does(any_intent());
        }
    }

    void paint() {
        constexpr int side = 48;
        camera_.set_viewport({state.maze().grid.extent(),
                              {side, side},
                              state.appearance(),
                              state.settings().get<bool>(Setting::fit),
                              1});
        animation_.follow(state, now, false);
        const Pose pose = animation_.pose(now);
        camera_.follow(pose.focus);
        frame_buffer_.update(state, camera_, pose, side, side);
        frame_buffer_.update_minimap(state, camera_, pose);
    }

private:
    template <class List>
    auto any_of(const List& list) {
        return list[random_.below(list.size())];
    }

    Cell any_cell() { return static_cast<Cell>(random_.below(state.maze().grid.cell_count())); }

    void answer_dialogs() {
        window.alerts.clear();
        window.agrees = random_.one_in(2);
        window.answers = {{"迷宫"}};
        window.file = folder / (random_.one_in(2) ? "a.smaze" : "b.smaze");
        window.history_position = random_.below(state.documents.history.size() + 1);
        window.past_run.reset();
        if (!state.scores.records.empty())
            window.past_run = {any_of(state.scores.records).id,
                               static_cast<PastRunChoice::How>(random_.below(2))};
    }

    Intent any_intent() {
        constexpr std::array keys{Action::up,   Action::right,        Action::down,
                                  Action::left, Action::first_switch, Action::second_switch};
        const Grid& grid = state.maze().grid;
        const Cell cell = any_cell();
        const Link link = any_of(grid.links(cell));
        const auto mover = static_cast<Mover>(random_.below(3));

        const auto roll = random_.below(100);
        if (roll < 45) return any_of(keys);
        if (roll < 75) return any_offline_action();
        if (roll < 90) return any_setting();
        if (roll < 93) return Click{cell, random_.one_in(2) ? std::optional{link} : std::nullopt};
        if (roll < 96 && state.drawing()) return DragPen{cell, link, random_.one_in(2)};
        if (roll < 98) return Place{mover, grid.point(cell)};
        return SetMover{mover};
    }

    Action any_offline_action() {
        constexpr std::array online{Action::host, Action::join, Action::gallery, Action::publish,
                                    Action::run_program};
        const Action action = any_of(all_actions()).id;
        if (action == Action::watch_generator || action == Action::watch_solver)
            window.answers = {{}};
        return std::ranges::count(online, action) == 0 ? action : Action::status;
    }

    SetSetting any_setting() {
        const SettingSpec spec = any_of(all_settings());
        const int span = std::min(spec.most - spec.least, spec.id == Setting::floors ? 2 : 12);
        return {spec.id,
                spec.least + static_cast<int>(random_.below(static_cast<std::uint64_t>(span) + 1))};
    }

    Random random_;
    Camera camera_;
    Animation animation_;
    FrameBuffer frame_buffer_;
};

void play_at_random(int inputs, Seed seed) {
    RandomPlayer player{seed};
    for (int done = 0; done < inputs; ++done) {
        INFO("seed " << seed << ", intent " << done);
        player.act();
        player.paint();

        const GameState& state = player.state;
        REQUIRE(state.focus() < state.maze().grid.cell_count());
        REQUIRE_FALSE(shown_status(state).empty());
        if (done % 20 != 0) continue;

        const auto again = read_smaze(write_smaze(state.document()));
        REQUIRE(again);
        REQUIRE(again->maze == state.maze());
        REQUIRE(again->run.journal() == state.run().journal());
    }
}

}  // namespace

TEST_CASE("whatever a player does, the game can be painted, saved and opened again") {
    play_at_random(1000, GENERATE(range(Seed{1}, Seed{4})));
}

TEST_CASE("the same holds for 200,000 intents", "[.long]") {
    play_at_random(2000, Catch::getSeed() + GENERATE(range(Seed{0}, Seed{100})));
}

}  // namespace smartmaze::test
