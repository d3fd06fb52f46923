#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/text/direction_names.hpp"
#include "view/text/manual.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::test {

TEST_CASE("moves are told briefly, with the news first") {
    Player player{fork_maze};
    CHECK(player.presses({"Up"}) == "Wall.");
    CHECK(player.presses({"Shift+Right"}) ==
          "2 right. Junction. Open: right, down, left. Way back: left.");
    CHECK(player.presses({"Right"}) == "Open: down, left.");
    CHECK(player.presses({"Down"}) == "Dead end. Open: up.");
    CHECK(player.presses({"Ctrl+Up"}) ==
          "2 steps. Junction, visited. Open: down, left, right. Way back: right.");
    CHECK(player.presses({"Space"}) == "Column 3, row 1. Goal: 2 left, 1 down.");
    CHECK(player.presses({"C"}) == "1 right, 1 down, 2 left.");
    CHECK(player.presses({"U"}) == "Untried: down.");
    CHECK(player.presses({"H"}) == "Hint: 1 down, 2 left.");
    CHECK(player.presses({"Q"}) == "Hint: 1 down, 2 left.");
}

TEST_CASE("the same in Chinese, with no restart") {
    Player player{fork_maze};
    player.sets(Setting::language, Language::zh_CN);
    CHECK(player.presses({"Up"}) == "有墙。");
    CHECK(player.presses({"Shift+Right"}) == "向右 2 格。岔路口。可走：右、下、左。来路：左。");
    CHECK(player.presses({"Space"}) == "第 3 列，第 1 行。终点：向左 2 格，向下 1 格。");
    player.sets(Setting::language, Language::en);
    CHECK(player.presses({"Up"}) == "Wall.");
}

TEST_CASE("the player chooses how much is said, and in which words") {
    Player player{fork_maze};
    player.sets(Setting::verbosity, Verbosity::brief);
    CHECK(player.presses({"Right"}) == "right.");

    player.sets(Setting::verbosity, Verbosity::full);
    player.sets(Setting::directions, DirectionWords::compass);
    CHECK(player.presses({"Right"}) ==
          "Junction. Open: east, south, west. Way back: west. Column 3, row 1.");

    player.sets(Setting::verbosity, Verbosity::normal);
    player.sets(Setting::directions, DirectionWords::relative);
    CHECK(player.presses({"Down"}) == "Open: right, back.");
    CHECK(player.presses({"Space"}) == "Column 3, row 2. Facing south. Goal: 2 right.");
}

TEST_CASE("brief words keep junctions and visits, and sounds only has none for a move") {
    Player player{fork_maze};
    player.sets(Setting::verbosity, Verbosity::brief);
    CHECK(player.presses({"Right", "Right"}) == "Junction. right, down.");
    CHECK(player.presses({"Left"}) == "Visited. left.");
    CHECK(player.presses({"Right"}) == "Junction, visited. right, down.");

    player.sets(Setting::verbosity, Verbosity::sounds_only);
    CHECK(player.presses({"Up"}).empty());
    CHECK(player.presses({"Down"}).empty());
    CHECK(player.presses({"G"}) == "Goal: 2 left.");
    CHECK(player.presses({"Shift+Left"}).starts_with("You reached the goal!"));
}

TEST_CASE("in 3D, ways are told from where the player now faces") {
    Player player{fork_maze};
    player.presses({"F8", "Up"});
    CHECK(player.presses({"Up"}) == "Junction. Open: ahead, right, back.");
    CHECK(player.presses({"Right"}) == "Turned right. Open: left, ahead, right.");
    CHECK(player.presses({"Up"}) == "Turned right. Open: ahead, right. Way back: right.");
    CHECK(player.presses({"H"}) == "Hint: 2 ahead.");
}

TEST_CASE("in 3D, a player who obeys the hint's words reaches the goal in every shape") {
    Player player;
    player.sets(Setting::shape, GENERATE(Shape::square, Shape::hexagon, Shape::triangle,
                                         Shape::circle, Shape::organic));
    player.does(Action::small_maze);
    player.does(TypeSeed{"3", true});
    player.presses({"F8"});

    const std::size_t moves = moves_in(solve(player.state.maze())).value();
    for (std::size_t move = 0; move < moves; ++move) {
        for (int turns = 0; !player.presses({"H"}).ends_with(" ahead."); ++turns) {
            REQUIRE(turns < 6);
            player.presses({"Right"});
        }
        player.presses({"Up"});
    }
    CHECK(player.state.run().finished());
}

TEST_CASE("in key help a key says what it does, and does nothing") {
    Player player{fork_maze};
    CHECK(player.presses({"/"}) == "Key help: press a key to hear what it does. Esc ends it.");
    CHECK(player.does(DescribeKey{"J"}).starts_with("J: Last junction. Jumps back"));
    CHECK(player.does(DescribeKey{"Pad RT+Right"}).starts_with("gamepad RT+Right: Drift right."));
    CHECK(player.does(DescribeKey{"8"}) == "8 does nothing.");
    CHECK_FALSE(player.state.run().begun());
    CHECK(player.does(DescribeKey{"Esc"}) == "Key help off.");
}

TEST_CASE("directions between the four arrows have words of their own") {
    use_language(Language::en);
    CHECK(screen_word(60) == "up right");
    CHECK(compass_word(120) == "southeast");
    CHECK(relative_word(-120) == "back left");
}

TEST_CASE("a value is never read as a pattern") {
    CHECK(fill("{1} {0}", {"{1}", "%s"}) == "%s {1}");
}

TEST_CASE("every setting and action has a name and help, and every choice a word") {
    use_language(GENERATE(Language::en, Language::zh_CN));
    for (const SettingSpec& spec : all_settings()) {
        if (spec.id == Setting::tutorial_offered) continue;
        CHECK_FALSE(label_of(spec.id).help.empty());
        CHECK(choices_of(spec.id).size() == spec.choices.size());
    }
    for (const ActionSpec& spec : all_actions()) {
        CHECK(label_of(spec.id).name.find_first_of("&(") == std::string::npos);
        CHECK_FALSE(label_of(spec.id).help.empty());
    }
    use_language(Language::en);
}

TEST_CASE(
    "the manual has the same topics in both languages, can be searched, and lists the player's "
    "keys") {
    Keymap keymap;
    keymap.add(Action::hint, "F13");
    use_language(Language::zh_CN);
    const auto chinese = search_manual("", keymap);
    CHECK(search_manual("热敏", keymap).at(0).title == "导出和打印");

    use_language(Language::en);
    CHECK(search_manual("", keymap).size() == chinese.size());
    CHECK(search_manual("SWELL paper", keymap).at(0).title == "Exporting and printing");
    CHECK(search_manual("f13", keymap).at(0).text.find("Hint: H, F13") != std::string::npos);
    CHECK(search_manual("unicorn", keymap).empty());
}

}  // namespace smartmaze::test
