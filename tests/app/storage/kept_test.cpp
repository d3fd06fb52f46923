// tests/kept holds files as earlier versions wrote them. They are never changed.

#include <catch2/catch_test_macros.hpp>

#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "model/formats/json/settings_file.hpp"

namespace smartmaze::test {
namespace {

std::string kept(std::string_view name) {
    return joined(SMARTMAZE_SOURCE_DIR "/tests/kept", name);
}

}  // namespace

TEST_CASE("a save from before balls, modes and shapes opens whole") {
    const auto document = import_file(kept("rules-1.smaze"), Progress::unwatched());
    REQUIRE(document);
    CHECK(document->title == "迷宫 \"one\" \\ <two>");
    CHECK(document->maze.grid == *Grid::make(Shape::square, 5, 3));
    CHECK(document->maze.cut.size() == 1);
    CHECK(document->maze.drawn.size() == 2);
    CHECK(document->look.size() == 7);

    const Run& run = document->run;
    CHECK(run.journal().size() == 5);
    CHECK(run.charges() == 2);
    CHECK(run.elapsed() == Millis{2000});
    CHECK(run.bookmarks().at(0).name == "岔路");
}

TEST_CASE("earlier settings open whole, and the player's own key beats a new default") {
    const auto settings = read_settings(*read_file(kept("settings-1.json")));
    REQUIRE(settings);
    CHECK(settings->get<Algorithm>(Setting::algorithm) == Algorithm::simple);
    CHECK(settings->get(Setting::wall_colour) == 0x102030);
    CHECK(settings->keymap.find("N", Scope::maze) == Action::hint);
}

}  // namespace smartmaze::test
