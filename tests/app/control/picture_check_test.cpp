#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include "app/storage/files.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/play/arrow_choice.hpp"
#include "tests/support/photograph.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_grids.hpp"
#include "view/canvas/background.hpp"

namespace smartmaze::test {

namespace {

bool has_words(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

void open_saved(Player& player, const Maze& maze) {
    REQUIRE_FALSE(write_file(player.folder / "maze.smaze", write_smaze(Document{maze})));
    player.does(OpenFile{player.folder / "maze.smaze"});
}

/// With the four arrows, going by what the game asks. It returns what was said on arriving.
std::string steer_by_arrows(Player& player, Link exit) {
    const Maze& maze = player.state.maze();
    const Links exits = maze.exits(player.state.focus());
    const auto key_of = [](Bearing arrow) {
        return std::array<Key, 4>{"Up", "Right", "Down", "Left"}.at(quarter_of(arrow));
    };
    for (const Bearing arrow : {0, 90, 180, 270}) {
        ArrowChoice choice = arrow_choice_for(maze.grid, player.state.focus(), exits, arrow, false);
        if (choice.branches.empty()) choice = slanting_choice_for(exits, arrow);
        const auto branch =
            std::ranges::find(choice.branches, exit.direction, &ArrowChoice::Branch::way);
        if (branch == choice.branches.end()) continue;
        const std::string said = player.presses({key_of(arrow)});
        return choice.branches.size() == 1 ? said : player.presses({key_of(branch->arrow)});
    }
    return {};
}

}  // namespace

TEST_CASE("organic, woven and traced mazes are walked to the goal with the four arrows") {
    const Maze maze = GENERATE(from_range(mazes_of_stored_cells(7)));
    Player player;
    open_saved(player, maze);
    const Route route = solve(maze);
    for (std::size_t i = 1; i < route.size(); ++i) {
        steer_by_arrows(player, maze.exits(route[i - 1]).to(route[i]).value());
        REQUIRE(player.state.focus() == route[i]);
    }
    CHECK(player.state.run().finished());
}

TEST_CASE("a tunnel and a bridge are told in words and by sound") {
    Maze maze = woven_maze(9, 9, 1);
    const auto [bridge, axis] = *maze.grid.crossings().begin();
    const bool is_across = axis == BridgeAxis::across;
    const auto has_cue = [](const Player& player, Cue cue) {
        return std::ranges::count(player.window.reply.sounds, cue, &Sound::cue) == 1;
    };

    Player player;
    maze.start = bridge - (is_across ? 9 : 1);
    open_saved(player, maze);
    CHECK(has_words(player.presses({is_across ? "Down" : "Right"}), "Through a tunnel."));
    CHECK(has_cue(player, Cue::tunnel));

    maze.start = bridge - (is_across ? 1 : 9);
    open_saved(player, maze);
    CHECK(has_words(player.presses({is_across ? "Right" : "Down"}), "Bridge."));
    CHECK(has_cue(player, Cue::bridge));
}

TEST_CASE("the weave lasts through a new size, and waits while the shape has no use for it") {
    Player player;
    player.sets(Setting::weave, 50);
    player.sets(Setting::columns, 12);
    CHECK(player.state.maze().grid.is_woven());
    CHECK(player.state.settings().get(Setting::columns) == 12);

    player.sets(Setting::shape, Shape::organic);
    CHECK(player.state.maze().grid.shape() == Shape::organic);
    CHECK(has_words(player.sets(Setting::weave, 60), "Only one floor of squares can be woven"));
    player.sets(Setting::shape, Shape::square);
    CHECK(player.state.maze().grid.is_woven());
}

TEST_CASE("a picture with no clear ends is checked, mended, and played over its picture") {
    Page page{generate(Maze{*Grid::make(Shape::hexagon, 8, 7)}, {})};
    page.close_gaps();
    Player player;
    player.window.clipboard = page.scanned().colour;
    const Maze before = player.state.maze();

    player.window.in_check = [](const PictureCheck&) { return std::nullopt; };
    player.does(Action::paste);
    CHECK(player.state.maze() == before);

    int checks = 0;
    player.window.in_check = [&](const PictureCheck& check) -> CheckAnswer {
        if (++checks == 1) return ReadAgain{{{0, 0}, {0.05, 0.05}}};
        if (checks == 2) return ReadAgain{{{0.02, 0.02}, {0.98, 0.98}}};

        const Maze& maze = check.document.maze;
        CHECK(has_words(check.describe(), "no clear ends"));
        CHECK(check.correct(SetStartCell{10}).starts_with("The start is set."));
        CHECK(check.correct(SetGoalCell{10}).starts_with("The goal is set."));
        const Link exit = maze.exits(10)[0];
        CHECK(check.correct(FlipWallAt{10, exit}).starts_with("Wall added."));
        CHECK(has_words(check.describe(), "It is in 2 parts"));
        CHECK(check.correct(FlipWallAt{10, exit}).starts_with("Wall removed."));
        return AcceptReading{};
    };
    CHECK(has_words(player.does(Action::paste), "cells from a picture"));
    CHECK(checks == 3);
    REQUIRE(player.window.alerts.size() == 1);
    CHECK(has_words(player.window.alerts.front(), "No maze was found"));
    CHECK(player.state.maze().goals == std::vector<Cell>{10});

    const auto has_picture = [&] {
        Background background;
        background.prepare(player.state, {20, {}}, 200, 200);
        const Raster raster = background.part(player.state, 0, 0, 200, 200);
        return std::ranges::count(raster.row(100), raster.at(0, 100)) < 200;
    };
    CHECK(has_picture());
    player.sets(Setting::theme, Theme::high_contrast);
    CHECK_FALSE(has_picture());
}

TEST_CASE("a picture that is read with no doubt opens at once") {
    Page page{generate(Maze{*Grid::make(Shape::hexagon, 8, 7)}, {})};
    Player player;
    player.window.clipboard = page.scanned().colour;
    player.window.in_check = [](const PictureCheck&) { return std::nullopt; };
    player.does(Action::paste);
    CHECK(player.state.maze().grid.is_traced());
    player.walks_to_goal();
    CHECK(player.state.run().finished());
}

}  // namespace smartmaze::test
