// tests/kept holds files as earlier versions wrote them. They are never changed.

#include <catch2/catch_test_macros.hpp>

#include "app/hosting/gallery_store.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "model/adventure/adventure_progress.hpp"
#include "model/formats/json/seat_file.hpp"
#include "model/formats/json/settings_file.hpp"
#include "model/formats/json/smaze.hpp"
#include "tests/support/player.hpp"

namespace smartmaze::test {
namespace {

std::string kept(std::string_view name) {
    return joined(SMARTMAZE_SOURCE_DIR "/tests/kept", name);
}

}  // namespace

TEST_CASE("a save from before balls, modes and shapes opens whole") {
    const auto document = import_file(kept("rules-1.smaze"), Progress::none());
    REQUIRE(document);
    CHECK(document->title == "迷宫 \"one\" \\ <two>");
    CHECK(document->maze.grid == *Grid::make(Shape::square, 5, 3));
    CHECK(document->maze.cut.size() == 1);
    CHECK(document->maze.drawn.size() == 2);
    CHECK(document->appearance.size() == 7);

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

TEST_CASE("a save, a challenge and a share code of 0.1.0 are all the same maze") {
    const auto save = import_file(kept("0.1.0/save.smaze"), Progress::none());
    REQUIRE(save);
    CHECK(save->title == "迷宫 & <seven>");
    CHECK(save->run.steps() == 1);
    CHECK(save->run.setup().options.challenger == "Ann");
    CHECK(save->run.setup().options.ghost.back().at == Millis{2993});

    const auto challenge = import_file(kept("0.1.0/ann.smchallenge"), Progress::none());
    REQUIRE(challenge);
    CHECK(challenge->maze == save->maze);
    CHECK(challenge->run.setup().options == save->run.setup().options);

    CHECK(Player{*read_file(kept("0.1.0/share-code.txt"))}.state.maze() == save->maze);
}

TEST_CASE("a data folder of 0.1.0 opens whole: settings, records, the autosave and the gallery") {
    const ScratchFolder folder;
    std::filesystem::copy(to_path(kept("0.1.0/data")), to_path(folder.path()),
                          std::filesystem::copy_options::recursive);
    Player player{{}, folder.path()};
    const GameState& state = player.state;
    CHECK(player.window.alerts.empty());

    CHECK(state.settings().get<Theme>(Setting::theme) == Theme::dark);
    CHECK(state.settings().keymap.find("F", Scope::maze) == Action::hint);
    CHECK(state.settings().recent_files().size() == 3);
    CHECK(state.settings().player_name == "Ann");
    CHECK(state.run().steps() == 1);
    CHECK(state.run().setup().options.challenger == "Ann");

    REQUIRE(state.scores.records.size() == 2);
    CHECK(state.scores.records[0].score == 375);
    CHECK(state.scores.records[0].earned.size() == 1);
    player.does(PastRunChoice{state.scores.records[0].id, PastRunChoice::How::replay});
    CHECK(state.replay.value().moves == 5);

    const auto host_token = [&] {
        online::Database released{to_path(folder / "server/gallery.sqlite")};
        auto rows = released.query("SELECT token FROM host");
        REQUIRE(rows.next());
        return rows.text(0);
    }();
    auto gallery = *online::GalleryStore::open(to_path(folder / "server"), SIZE_MAX);
    CHECK(gallery.is_host(host_token));
    for (const auto& file : std::filesystem::directory_iterator{to_path(folder / "server")}) {
        const auto bytes = read_file(from_path(file.path()));
        for (const std::string& token :
             {host_token, gallery.host_token(), state.settings().gallery_tokens.begin()->second})
            CHECK((!bytes || bytes->find(token) == std::string::npos));
    }

    CHECK(gallery.search("迷宫", 0).mazes.at(0).author == "Ann");
    CHECK(read_smaze(gallery.maze("MCZ-HA2").value())->maze == state.maze());
    CHECK(gallery.best_runs("MCZ-HA2").runs.at(0).steps == 5);
    CHECK(gallery.remove("MCZ-HA2", state.settings().gallery_tokens.begin()->second));
}

TEST_CASE("the saves, the challenge and the share code of 0.2.0 open whole") {
    const auto open = [](const std::string& name) {
        return *import_file(kept("0.2.0/" + name), Progress::none());
    };
    const Document puzzle = open("puzzle.smaze");
    CHECK(puzzle.title == "机关 & <keys>");
    CHECK_FALSE(puzzle.maze.pieces.empty());
    CHECK(puzzle.run.finished());
    CHECK(open("ann.smchallenge").maze == puzzle.maze);
    CHECK(Player{*read_file(kept("0.2.0/share-code.txt"))}.state.maze() == puzzle.maze);

    CHECK(open("woven.smaze").maze.grid.is_woven());
    const Document organic = open("organic.smaze");
    CHECK(generate(Maze{organic.maze.grid}, organic.recipe.value()) == organic.maze);
    CHECK(open("organic.png").maze == organic.maze);
    const Document traced = open("traced.smaze");
    CHECK(traced.backdrop != nullptr);
    CHECK_FALSE(solve(traced.maze).empty());
    CHECK(read_seat(*read_file(kept("0.2.0/seat.json")))->server ==
          online::Address{"maze.example.org", 443, true});
}

TEST_CASE("a data folder of 0.2.0 opens whole: players, stars, the autosave and the gallery") {
    const ScratchFolder folder;
    std::filesystem::copy(to_path(kept("0.2.0/data")), to_path(folder.path()),
                          std::filesystem::copy_options::recursive);
    const Player player{{}, folder.path()};
    const GameState& state = player.state;
    CHECK(player.window.alerts.empty());
    CHECK(state.settings().player().name == "小波");
    CHECK(state.settings().get(Setting::race_minutes) == 3);
    CHECK(AdventureProgress{state.scores.records}.stars() == 3);
    CHECK((state.level() == 2 && state.run().moves() == 1));

    auto gallery = *online::GalleryStore::open(to_path(folder / "server"), SIZE_MAX);
    CHECK(gallery.search("", 0, true).mazes.at(0).author == "Bo");
    const std::string code = gallery.search("", 0).mazes.at(0).code;
    CHECK(gallery.remove(code, state.settings().gallery_tokens.begin()->second));
}

}  // namespace smartmaze::test
