#include <catch2/catch_test_macros.hpp>

#include "tests/support/player.hpp"

namespace smartmaze::test {

TEST_CASE("every action has one row in the table") {
    for (const ActionSpec& spec : all_actions()) {
        INFO(spec.name);
        CHECK(std::ranges::count(Game::action_table(), spec.id,
                                 [](const Game::ActionRow& row) { return row.item.action; }) == 1);
    }
}

TEST_CASE("in a replay, an action is greyed out exactly when it only repeats the replay's keys") {
    Player player;
    player.does(Action::small_maze);
    player.walks_to_goal();
    const PastRunChoice replay{player.state.scores.records.at(0).id, PastRunChoice::How::replay};

    for (const Game::ActionRow& row : Game::action_table()) {
        if (row.item.menu == Menu::none || row.item.menu == Menu::online ||
            row.item.menu == Menu::host)
            continue;
        INFO(spec_of(row.item.action).name);
        const std::string keys = player.does(replay);
        const bool is_allowed = player.game.is_allowed(row.item.action);
        if (row.item.action != Action::repeat)
            CHECK(is_allowed == (player.does(row.item.action) != keys));
    }
}

TEST_CASE("a value that was being typed when a dialog opened is applied once it has closed") {
    Player player;
    player.window.in_form = [&] { player.game.handle(SetSetting{Setting::columns, 7}); };
    player.does(Action::rename);
    CHECK(player.state.maze().grid.width() == 50);
    player.idles(Millis{10});
    CHECK(player.state.maze().grid.width() == 7);
}

}  // namespace smartmaze::test
