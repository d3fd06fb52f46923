#include <catch2/generators/catch_generators.hpp>
#include <string>
#include <vector>

#include "model/adventure/world.hpp"
#include "model/formats/json/records_file.hpp"
#include "tests/gui/blind_player.hpp"
#include "tests/support/speech_player.hpp"

namespace smartmaze::test {

TEST_CASE("a seeded 10 by 10 maze is finished by ear alone") {
    const Vocabulary& words = *GENERATE(&english, &chinese);
    BlindPlayer player{words};
    player.hear(words.open);
    player.hear_out(500ms);

    press("F6");
    player.fill_field(words.columns, "10");
    player.fill_field(words.rows, "10");
    player.tick(words.more_options);
    player.fill_field(words.seed, "2026");
    player.hear_out(500ms);
    press("Enter");

    const auto first = player.hear(words.new_maze);
    player.hear_out(500ms);
    const auto last = player.explore(first);
    CHECK(last.description == words.last_cell);
    CHECK(player.hear_out(500ms).empty());
}

TEST_CASE("a circle and a maze of two floors are finished by ear, with the four arrows alone") {
    const auto [settings, arrival, last_place] = GENERATE(
        std::array<std::string, 3>{R"("shape": "circle", "rings": 3)", "New maze, 3 rings.",
                                   "Centre."},
        std::array<std::string, 3>{R"("columns": 4, "rows": 4, "floors": 2)",
                                   "New maze, 4 by 4, 2 floors.", "Column 4, row 4. Floor 2."});
    const ScratchFolder folder;
    write_returning_settings(folder, settings);

    BlindPlayer player{english, &folder};
    player.hear(english.open);
    player.hear_out(500ms);
    press("F6");
    player.tick(english.more_options);
    player.fill_field(english.seed, "2026");
    press("Enter");
    const auto first = player.hear(arrival);
    player.hear_out(500ms);

    CHECK(player.wander(first).description == last_place);
}

TEST_CASE("the first and the last level of each world are finished from speech alone") {
    const ScratchFolder folder;
    Records earlier;
    for (int level = 1; level <= last_level_for_one; ++level)
        earlier.push_back({.id = static_cast<std::uint64_t>(level),
                           .grid = square(4, 2),
                           .mode = Mode::adventure,
                           .number = level,
                           .stars = 2});
    REQUIRE_FALSE(write_file(folder / "records.json", write_records(earlier)));

    BlindPlayer player{english, &folder};
    player.hear("Garden 1.");
    player.hear_out(500ms);
    std::string last;
    SpeechPlayer listener{[&](const Key& key) {
        INFO("after " << last << " the key was " << key);
        press(key);
        return last = player.hear().name;
    }};

    // The world map is a list of all the levels, one to a line.
    int level = 1;
    for (const std::string world : {"Garden", "Castle", "Glacier", "Hive", "Caves", "Labyrinth"}) {
        for (const int place : {1, 10}) {
            INFO(world << ' ' << place);
            press("Ctrl+L");
            player.hear_out(1000ms);
            press("Home");
            for (int line = 1; line < level + place - 1; ++line) press("Down");
            player.hear_out(300ms);
            press("Enter");
            player.hear(world + ' ' + std::to_string(place) + '.');
            player.hear_out(500ms);

            CHECK((place == 1 ? listener.explore() : listener.follow_hints()));
            player.hear_out(300ms);
        }
        level += levels_in_a_world;
    }
}

TEST_CASE("a run is found again after the program is killed in the middle of it") {
    const ScratchFolder folder;
    write_returning_settings(folder);
    std::string place;
    {
        BlindPlayer killed_as_it_goes{english, &folder};
        killed_as_it_goes.hear(english.open);
        killed_as_it_goes.hear_out(500ms);
        press("V");
        press("Right");
        press("V");
        press("Down");
        press("Space");
        place = killed_as_it_goes.hear("Goal:").description;
        REQUIRE(place == "Column 2, row 2.");

        const auto is_autosaved = [&] {
            const auto index = read_file(folder / "autosave/1/index.json");
            return index && has(*index, "\"down\"");
        };
        for (int tries = 0; tries < 100 && !is_autosaved(); ++tries)
            killed_as_it_goes.hear_out(200ms);
    }

    BlindPlayer player{english, &folder};
    CHECK(has(player.hear("Welcome back.").name, place));
    player.hear_out(500ms);
    press("I");
    player.hear("2 steps.");
}

TEST_CASE("the last message is not read again when a menu or a dialog closes") {
    const auto [keys, expected] = GENERATE(table<std::vector<std::string>, std::string>(
        {{{"Alt+F", "N"}, "New maze"}, {{"F7", "Esc"}, "Maze"}}));
    BlindPlayer player{english};
    player.hear(english.open);
    player.hear_out(500ms);
    press("Up");
    player.hear("Wall.");

    press(keys.front());
    player.hear_out(1500ms);
    press(keys.back());
    for (std::string heard; !has(heard, expected);) {
        heard = player.hear().name;
        CHECK_FALSE(has(heard, "Wall."));
    }
}

TEST_CASE("a key that is held down builds no backlog of speech") {
    BlindPlayer player{english};
    player.hear(english.open);
    player.hear_out(500ms);

    for (int i = 0; i < 100; ++i) press("Up");
    player.hear("Wall.");
    CHECK(player.hear_out(500ms).size() < 50);
}

}  // namespace smartmaze::test
