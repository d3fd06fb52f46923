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
    CHECK(player.presses({"Shift+Right"}) == "2 right. Junction. Open: right, down, left.");
    CHECK(player.presses({"Right"}) == "Open: down, left.");
    CHECK(player.presses({"Down"}) == "Dead end. Open: up.");
    CHECK(player.presses({"Ctrl+Up"}) == "2 steps. Junction, visited. Open: right, down, left.");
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
    CHECK(player.presses({"Shift+Right"}) == "向右 2 格。岔路口。可走：右、下、左。");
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
    CHECK(player.presses({"Right"}) == "Junction. Open: east, south, west. Column 3, row 1.");

    player.sets(Setting::verbosity, Verbosity::normal);
    player.sets(Setting::directions, DirectionWords::relative);
    CHECK(player.presses({"Down"}) == "Open: back, right.");
    CHECK(player.presses({"Space"}) == "Column 3, row 2. Facing south. Goal: 2 right.");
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
    keymap.add(Action::hint, "F12");
    use_language(Language::zh_CN);
    const auto chinese = search_manual("", keymap);
    CHECK(search_manual("热敏", keymap).at(0).title == "导出和打印");

    use_language(Language::en);
    CHECK(search_manual("", keymap).size() == chinese.size());
    CHECK(search_manual("SWELL paper", keymap).at(0).title == "Exporting and printing");
    CHECK(search_manual("f12", keymap).at(0).text.find("Hint: H, F12") != std::string::npos);
    CHECK(search_manual("minotaur", keymap).empty());
}

}  // namespace smartmaze::test
