#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <list>

#include "model/formats/json/smaze.hpp"
#include "tests/online/fixtures.hpp"
#include "tests/online/server_process.hpp"
#include "tests/support/winding_corridor.hpp"

namespace smartmaze::test {
namespace {

constexpr std::size_t most_megabytes = 150;
constexpr Walk drift{Direction::right, Stride::drift};

/// The peak memory of smartmaze-cli in opening the file.
std::size_t megabytes_to_open(const std::filesystem::path& file) {
    const pid_t child = fork();
    if (child == 0) {
        execl(SMARTMAZE_CLI, SMARTMAZE_CLI, "convert", file.c_str(),
              (file.string() + ".smaze").c_str(), nullptr);
        _exit(1);
    }
    int status = 0;
    rusage usage{};
    REQUIRE(wait4(child, &status, 0, &usage) == child);
    REQUIRE(status == 0);
    return static_cast<std::size_t>(usage.ru_maxrss) / 1024;
}

}  // namespace

TEST_CASE("the memory to open a save follows neither its steps nor its unknown members") {
    const DataFolder folder;
    create_directories(folder.path);
    const auto path = folder.path / "maze.smaze";
    Document document{winding_corridor(200)};

    SECTION("490 drifts down a corridor") {
        for (int i = 0; i < 490; ++i) {
            REQUIRE(document.run.apply(document.maze, {drift}).steps() == 39'998);
            document.run.apply(document.maze, {Teleport{0}});
        }
        std::ofstream{path} << write_smaze(document);
    }
    SECTION("an unknown array of 50 MB") {
        std::ofstream file{path};
        file << R"({"later": {"ghost": [0)";
        for (int i = 0; i < 25'000'000; ++i) file << ",0";
        file << "]}," << write_smaze(document).substr(1);
    }
    CHECK(megabytes_to_open(path) < most_megabytes);
}

TEST_CASE("nor does a server's follow its players' steps") {
    const DataFolder folder;
    const ServerProcess server{folder.path};

    // The goal must be reachable, so it is at the end of the corridor.
    Maze maze = winding_corridor(200);
    maze.goals = {maze.goals.front() + 1};
    const std::string text = text_of(Document{maze});

    std::list<RawClient> players;
    for (int room = 0; room < 10; ++room) {
        RawClient& host = players.emplace_back(server.address());

        host.say(request::Create{"Host"});
        const std::string code = host.hear<event::Welcome>().room.code;
        for (int guest = 1; guest < 32; ++guest) {
            players.emplace_back(server.address()).say(request::Join{code, "Guest"});
            players.back().hear<event::Welcome>();
        }
        host.say(request::Start{text});
    }
    for (RawClient& player : players) {
        while (player.hear<event::Changed>().room.phase != Phase::playing) continue;
        player.say(request::Walks{1, 0, {drift}});
    }
    for (RawClient& player : players) {
        while (player.hear<event::Changed>().room.phase == Phase::playing) continue;
    }
    CHECK(server.peak_megabytes() < most_megabytes);
}

}  // namespace smartmaze::test
