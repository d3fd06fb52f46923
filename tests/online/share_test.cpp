#include <catch2/catch_test_macros.hpp>

#include "model/formats/json/smaze.hpp"
#include "model/play/ghost.hpp"
#include "model/share/challenge.hpp"
#include "model/share/letters.hpp"
#include "model/share/share_code.hpp"
#include "model/share/spoken_code.hpp"
#include "tests/online/stage.hpp"

namespace smartmaze::test {
namespace {

const Blueprint usual{*Grid::make(Shape::square, 50, 50), {Algorithm::advanced, 999'999}};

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

/// A challenge with a checksum that is right, whatever it holds.
std::string challenge_of(std::string_view letters) {
    std::uint32_t hash = 0x811C9DC5;
    for (const char c : letters) hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x01000193;
    return "SmartMazeChallengeV1" + to_letters(letters.size(), 5) + to_letters(hash, 5) +
           std::string{letters};
}

}  // namespace

TEST_CASE("a share code gives back its grid and recipe") {
    Random random{1};
    for (int i = 0; i < 500; ++i) {
        const auto grid = Grid::make(static_cast<Shape>(random.below(4)), 2 + random.below(300),
                                     2 + random.below(150), 1 + random.below(20));
        Recipe recipe{static_cast<Algorithm>(random.below(9)), random.next() >> random.below(64),
                      static_cast<int>(random.below(101))};
        if (random.one_in(2)) recipe.difficulty = 1 + static_cast<int>(random.below(5));

        const Blueprint blueprint{*grid, recipe};
        REQUIRE(std::get<Blueprint>(read_share_code(write_share_code(blueprint))) == blueprint);
    }
    const Blueprint longest{*Grid::make(Shape::square, 100'000'000, 1), {{}, UINT64_MAX}};
    CHECK(std::get<Blueprint>(read_share_code(write_share_code(longest))) == longest);
    CHECK(write_share_code(usual).size() <= std::string_view{"XXXX-XXXX-XX"}.size());
}

TEST_CASE("a code forgives case, width and spacing") {
    std::string typed = "\u3000";
    for (const char c : write_share_code(usual)) {
        if (c >= 'A') typed += {'\xEF', '\xBD', static_cast<char>(0x81 + c - 'A'), ' '};
        if (c < 'A') typed += c == '-' ? "\u2014" : std::string{c};
    }
    CHECK(std::get<Blueprint>(read_share_code(typed)) == usual);
}

TEST_CASE("a code catches every slip and every swap of neighbours") {
    Random random{2};
    for (int n = 0; n < 20; ++n) {
        std::string code = write_share_code({usual.grid, {Algorithm::prim, random.next()}});
        std::erase(code, '-');
        for (std::size_t i = 0; i < code.size(); ++i) {
            for (const char slip : std::string{code_alphabet} + "01OIL") {
                std::string wrong = code;
                wrong[i] = slip;
                REQUIRE(read_code(wrong).has_value() == (wrong == code));
            }
            std::string swapped = code;
            if (i > 0) std::swap(swapped[i - 1], swapped[i]);
            REQUIRE(read_code(swapped).has_value() == (swapped == code));
        }
    }
    CHECK(reason_of(read_share_code("")) == Reason::mistyped_code);
    CHECK(reason_of(read_share_code(write_code({1}))) == Reason::newer_version);
}

TEST_CASE("only a maze that its recipe alone makes has a share code") {
    Document document{generate(Maze{usual.grid}, usual.recipe)};
    CHECK_FALSE(blueprint_of(document));
    document.recipe = usual.recipe;
    CHECK(blueprint_of(document) == usual);
    document.maze.passages.erase(document.maze.exits(0)[0].edge);
    CHECK_FALSE(blueprint_of(document));
}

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
    const auto text = std::get<std::string>(write_challenge(sent, "小明"));
    std::string chat = "A SmartMaze Challenge! Very hard 来比一比：";
    for (std::size_t at = 0; at < text.size(); at += 11) chat += text.substr(at, 11) + "\r\n> ";

    const auto challenge = std::get<Challenge>(read_challenge(chat + "good luck"));
    CHECK(challenge.sender == "小明");
    CHECK(challenge.document.title == sent.title);
    CHECK(challenge.document.maze.passages == sent.maze.passages);
    CHECK_FALSE(challenge.document.run.begun());
    CHECK(challenge.document.run.course().terms.ghost == ghost_of(sent.maze, sent.run));
}

TEST_CASE("a challenge that is not whole is refused") {
    auto text = std::get<std::string>(write_challenge(finished(corridor(9).maze.grid), ""));
    CHECK(reason_of(write_challenge(corridor(9), "")) == Reason::illegal_run);
    CHECK(reason_of(read_challenge("hello")) == Reason::no_challenge);
    CHECK(reason_of(read_challenge("SmartMazeChallengeV2")) == Reason::newer_version);
    for (std::size_t length = 20; length + 1 < text.size(); length += 7) {
        REQUIRE(reason_of(read_challenge(text.substr(0, length))) == Reason::damaged_challenge);
    }
    text[40] = text[40] == 'a' ? 'b' : 'a';
    CHECK(reason_of(read_challenge(text)) == Reason::damaged_challenge);
}

TEST_CASE("the sender of a challenge is named in UTF-8") {
    const Document sent = finished(corridor(9).maze.grid);
    const auto from = [&](const std::string& name) {
        return read_challenge(challenge_of(pack(name + '\n' + write_smaze(sent))));
    };

    CHECK(std::get<Challenge>(from("小明")).sender == "小明");
    CHECK(reason_of(from(std::string(1000, '\x80'))) == Reason::damaged_challenge);
    CHECK(reason_of(write_challenge(sent, "\xC3")) == Reason::bad_name);
}

TEST_CASE("a challenge is found after any number of beginnings that claim all the rest") {
    std::string text;
    for (int i = 0; i < 200'000; ++i) text += "SmartMazeChallengeV1zzzzz00000";
    text += std::get<std::string>(write_challenge(finished(corridor(9).maze.grid), "Ann"));

    CHECK(std::get<Challenge>(read_challenge(text)).sender == "Ann");
}

TEST_CASE("an address is read as a player types it") {
    CHECK(parse_address(" １９２。168.1.5：９０００ ") == Address{"192.168.1.5", 9000});
    CHECK(parse_address("http://Class-PC/") == Address{"class-pc", usual_port});
    CHECK(to_text(parse_address("[::1]:80").value()) == "[::1]:80");
    for (const char* const bad : {"", ":80", "a:65536", "a:b", "a/b", "a\r\nb"})
        CHECK_FALSE(parse_address(bad));
}

}  // namespace smartmaze::test
