#include "model/formats/challenge/challenge.hpp"
#include "model/formats/challenge/lzw_packing.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/play/ghost.hpp"
#include "model/random.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

Document finished(const Grid& grid) {
    Document document{generate(Maze{grid}, {Algorithm::prim, 7})};
    document.title = "小明的迷宫";
    const Route route = solve(document.maze);
    for (std::size_t i = 1; i < route.size(); ++i) {
        for (const Link exit : document.maze.exits(route[i - 1])) {
            if (exit.to != route[i]) continue;
            document.run.apply(document.maze, {Walk{exit.direction}, End::start, Millis{i * 317}});
        }
    }
    return document;
}

std::string sender_of(const Document& challenge) {
    return challenge.run.setup().options.challenger;
}

/// A challenge with a checksum that is right, whatever it holds.
std::string challenge_of(std::string_view letters) {
    std::uint32_t hash = 0x811C9DC5;
    for (const char c : letters) hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x01000193;
    return "SmartMazeChallengeV1" + to_letters(letters.size(), 5) + to_letters(hash, 5) +
           std::string{letters};
}

}  // namespace

TEST_CASE("packing keeps every byte, and stops at its limit") {
    Random random{3};
    std::string text(50'000, 'a');
    for (int i = 0; i < 50'000; ++i) text += static_cast<char>(random.below(i < 9000 ? 256 : 3));

    CHECK((unpack(pack(text), text.size()) == text));
    CHECK_FALSE(unpack(pack(text), text.size() - 1));
    CHECK_FALSE(unpack("zz", 100));
}

TEST_CASE("a challenge survives a chat and brings its ghost") {
    const Document sent = finished(*Grid::make(Shape::hexagon, 12, 9, 2));
    const auto text = *write_challenge(sent, "小明");
    std::string chat = "A SmartMaze Challenge! Very hard 来比一比：";
    for (std::size_t at = 0; at < text.size(); at += 11) chat += text.substr(at, 11) + "\r\n> ";

    const auto challenge = *read_challenge(chat + "good luck");
    CHECK(sender_of(challenge) == "小明");
    CHECK(challenge.title == sent.title);
    CHECK(challenge.maze.passages == sent.maze.passages);
    CHECK_FALSE(challenge.run.begun());
    CHECK(challenge.run.setup().options.ghost == ghost_of(sent.maze, sent.run));
}

TEST_CASE("a challenge that is not whole is refused") {
    auto text = *write_challenge(finished(square(9, 1)), "");
    CHECK(error_of(write_challenge(Document{Maze{square(9, 1)}}, "")).code ==
          ErrorCode::run_unfinished);
    CHECK(error_of(read_challenge("hello")).code == ErrorCode::damaged_challenge);
    CHECK(error_of(read_challenge("SmartMazeChallengeV2")).code == ErrorCode::newer_code);
    for (std::size_t length = 20; length + 1 < text.size(); length += 7) {
        REQUIRE(error_of(read_challenge(text.substr(0, length))).code ==
                ErrorCode::damaged_challenge);
    }
    text[40] = text[40] == 'a' ? 'b' : 'a';
    CHECK(error_of(read_challenge(text)).code == ErrorCode::damaged_challenge);
}

TEST_CASE("the sender of a challenge is named in UTF-8") {
    const Document sent = finished(square(9, 1));
    const auto from = [&](const std::string& name) {
        return read_challenge(challenge_of(pack(name + '\n' + write_smaze(sent))));
    };

    CHECK(sender_of(*from("小明")) == "小明");
    CHECK(error_of(from(std::string(1000, '\x80'))).code == ErrorCode::damaged_challenge);
    CHECK(error_of(write_challenge(sent, "\xC3")).code == ErrorCode::bad_value);
}

TEST_CASE("a challenge is found after any number of beginnings that claim all the rest") {
    std::string text;
    for (int i = 0; i < 200'000; ++i) text += "SmartMazeChallengeV1zzzzz00000";
    text += *write_challenge(finished(square(9, 1)), "Ann");

    CHECK(sender_of(*read_challenge(text)) == "Ann");
}

}  // namespace smartmaze::test
