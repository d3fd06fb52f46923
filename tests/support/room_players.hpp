#pragma once

#include <catch2/catch_test_macros.hpp>
#include <thread>
#include "app/hosting/server.hpp"
#include "app/storage/files.hpp"
#include "tests/support/player.hpp"

namespace smartmaze::test {

using namespace std::chrono_literals;

constexpr std::string_view lane = R"(
    +---+---+---+---+---+---+---+---+---+
    | S                               G |
    +---+---+---+---+---+---+---+---+---+)";

/// Repeats a step until it returns true, and fails after a minute.
inline void repeat_until(const std::function<bool()>& step) {
    for (const auto deadline = std::chrono::steady_clock::now() + 60s; !step();) {
        REQUIRE(std::chrono::steady_clock::now() < deadline);
        std::this_thread::sleep_for(2ms);
    }
}

/// Lets the player's game run until it has said the words, and returns that whole reply.
inline std::string hears(Player& player, const std::string& words) {
    INFO("waiting to hear: " << words);
    std::string said;
    repeat_until([&] { return (said = player.waits(200ms)).find(words) != std::string::npos; });
    return said;
}

/// Ann and Bo in a room of a server that has no countdown.
struct Pair {
    Pair() {
        ann.window.answers = {{"Ann", "Players on another server"}, {address}};
        ann.does(Action::host);
        hears(ann, "Give your friends the address and the code.");

        bo.window.answers = {{"Bo & <b>", address, ann.state.room_session->room.code}};
        bo.does(Action::join);
        hears(bo, "Enter says that you are ready.");
        hears(ann, "Bo & <b> has joined. Enter starts the round.");
    }

    ScratchFolder folder;
    std::unique_ptr<online::Server> server =
        *online::Server::start({{"127.0.0.1", 0}, to_path(folder.path()), {.countdown = 0ms}});
    std::string address = to_text(server->address());
    Player ann{lane};
    Player bo;
};

}  // namespace smartmaze::test
