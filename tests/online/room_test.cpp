#include "model/online/room.hpp"

#include <catch2/catch_test_macros.hpp>

#include "model/online/gallery_messages.hpp"
#include "model/online/room_registry.hpp"
#include "model/random.hpp"
#include "tests/online/fixtures.hpp"
#include "tests/online/room_fixture.hpp"

namespace smartmaze::test {
namespace {

using namespace ids;

const std::vector<RoundMove> five_right(head_start, right);

}  // namespace

TEST_CASE("a race is started by the host, counted down and ranked by time") {
    RoomFixture table;
    CHECK(table.ask(bo, request::Start{text_of(corridor(3))}) == ProtocolErrorCode::host_only);
    CHECK(table.ask(ann, request::Start{"{}"}) == ProtocolErrorCode::bad_maze);
    CHECK_FALSE(table.ask(ann, request::Start{text_of(corridor(3))}));
    CHECK(table.walk(bo, {right}) == ProtocolErrorCode::not_playing);

    table.wait(6s);
    CHECK_FALSE(table.walk(bo, {right, left, dash_right}));
    table.wait(1s);
    table.walk(ann, {dash_right});
    CHECK(table.state().phase == Phase::playing);
    table.ask(cy, request::GiveUp{});

    const auto order = standings(table.state());
    CHECK(table.state().verdict == Verdict::finished);
    CHECK((order[0].id == bo && order[0].time == 1s));
    CHECK((order[1].id == ann && order[1].place == 2));
    CHECK(order[2].place == 0);

    table.start(4);
    CHECK((table.player(bo).steps == 0 && table.player(cy).is_playing()));
}

TEST_CASE("by steps, the slowest can win, and equal steps share a place") {
    RoomFixture table{{.ranking = Ranking::steps}};
    table.start(3);
    table.walk(ann, {right, left, dash_right});
    table.walk(bo, {dash_right});
    table.wait(20min);
    table.walk(cy, {right, right});

    CHECK(table.player(ann).place == 3);
    CHECK(table.player(bo).place == 1);
    CHECK(table.player(cy).place == 1);
}

TEST_CASE("a time limit ends the round, unless the host lifts it") {
    RoomFixture table{{.time_limit = 60s}};
    table.start(3);
    SECTION("kept") {
        CHECK(table.ask(bo, request::SetRules{}) == ProtocolErrorCode::host_only);
        table.wait(60s);
        CHECK(table.state().verdict == Verdict::out_of_time);
    }
    SECTION("lifted") {
        CHECK(table.ask(ann, request::SetRules{{.ranking = Ranking::steps}}) ==
              ProtocolErrorCode::round_under_way);
        table.ask(ann, request::SetRules{});
        table.wait(60s);
        CHECK(table.state().phase == Phase::playing);
    }
}

TEST_CASE("in a chase by turns, neither side gains by speed") {
    RoomFixture table{{.contest = Contest::chase}};
    table.start(20);
    CHECK(table.walk(bo, {right}) == ProtocolErrorCode::head_start);
    CHECK_FALSE(table.walk(ann, five_right));
    CHECK(table.walk(ann, {right}) == ProtocolErrorCode::not_your_turn);
    CHECK(table.walk(bo, {dash_right}) == ProtocolErrorCode::goal_barred);
    CHECK_FALSE(table.walk(bo, {right}));
    CHECK(table.walk(bo, {right}) == ProtocolErrorCode::not_your_turn);

    CHECK_FALSE(table.walk(ann, {dash_right}));
    CHECK(table.state().verdict == Verdict::escaped);
    CHECK(table.player(ann).place == 1);

    table.start(20);
    CHECK(table.player(bo).role == Role::runner);
}

TEST_CASE("the hunters win together when one meets the runner") {
    RoomFixture table{{.contest = Contest::chase, .take_turns = false}};
    table.start(20);
    table.walk(ann, five_right);
    SECTION("by catching up") {
        table.walk(bo, five_right);
    }
    SECTION("by being in the way") {
        table.walk(bo, {right});
        table.walk(ann, {Walk{Direction::left, Stride::dash}});
    }
    CHECK(table.state().verdict == Verdict::caught);
    CHECK((table.player(ann).place == 0 && table.player(cy).place == 1));
}

TEST_CASE("an accepted challenge is a race of two on the challenger's maze") {
    RoomFixture table;
    CHECK(table.ask(bo, request::Challenge{bo, text_of(corridor(7))}) ==
          ProtocolErrorCode::no_such_player);
    CHECK_FALSE(table.ask(bo, request::Challenge{cy, text_of(corridor(7))}));
    CHECK(table.ask(ann, request::Answer{bo, true}) == ProtocolErrorCode::challenge_gone);
    SECTION("declined") {
        CHECK_FALSE(table.ask(cy, request::Answer{bo, false}));
        CHECK(table.state().phase == Phase::lobby);
    }
    SECTION("accepted") {
        CHECK_FALSE(table.ask(cy, request::Answer{bo, true}));
        table.wait(5s);
        CHECK(table.player(cy).to_go == 6);
        CHECK(table.walk(ann, {right}) == ProtocolErrorCode::not_playing);
    }
    CHECK(table.ask(cy, request::Answer{bo, true}) == ProtocolErrorCode::challenge_gone);
}

TEST_CASE("a challenge in a room of chases has no time limit") {
    RoomFixture table{{.contest = Contest::chase, .time_limit = 1min}};
    table.ask(bo, request::Challenge{cy, text_of(corridor(7))});
    table.ask(cy, request::Answer{bo, true});
    table.wait(2min);
    CHECK(table.state().phase == Phase::playing);
}

TEST_CASE("a second challenge to one rival answers the first") {
    RoomFixture table;
    table.ask(ann, request::Challenge{cy, text_of(corridor(7))});
    table.room.take(bo, request::Challenge{cy, text_of(corridor(7))});

    const auto letters = table.room.take_outgoing();
    CHECK(letters.at(0).to == ann);
    CHECK(std::holds_alternative<event::Declined>(letters.at(0).event));
    CHECK(table.ask(cy, request::Answer{ann, true}) == ProtocolErrorCode::challenge_gone);
    CHECK_FALSE(table.ask(cy, request::Answer{bo, true}));
}

TEST_CASE("a dropped player's place is kept for a while, and a winner's after they leave") {
    RoomFixture table;
    table.start(3);
    table.walk(cy, {dash_right});
    table.ask(cy, request::Leave{});
    table.walk(ann, {right});
    table.room.drop(ann);
    table.wait(1min);
    CHECK(table.state().host == bo);
    CHECK(table.player(cy).place == 1);
    CHECK(*table.room.rejoin("Ann") == ann);
    CHECK(table.player(ann).steps == 1);

    table.walk(bo, {dash_right});
    table.room.drop(ann);
    table.wait(5min);
    CHECK(table.state().verdict == Verdict::finished);
    CHECK(error_code_of(table.room.rejoin("Ann")) == ProtocolErrorCode::wrong_token);
    CHECK(table.ask(bo, request::Start{text_of(corridor(3))}) ==
          ProtocolErrorCode::too_few_players);
}

TEST_CASE("a player cannot flood another with challenges") {
    RoomFixture table;
    const request::Challenge challenge{bo, text_of(corridor(3))};
    for (int i = 0; i < 3; ++i) CHECK_FALSE(table.ask(ann, challenge));
    CHECK(table.ask(ann, challenge) == ProtocolErrorCode::too_fast);

    table.wait(10s);
    CHECK_FALSE(table.ask(ann, challenge));
}

TEST_CASE("one address cannot take every room by hanging up") {
    struct LastWord : Transport {
        void send(ConnectionId /*line*/, std::string_view event) override { text = event; }
        void close(ConnectionId /*line*/) override {}
        std::string text;
    } last;
    Random random{1};
    RoomRegistry registry{{}, last, [&] { return random.next(); }};

    const auto is_refused = [&](const char* address) {
        registry.connect(1, {address}, {});
        registry.receive(1, write_request(request::Create{"Eve"}), {});
        const bool refused = last.text.find("too-fast") != std::string::npos;
        registry.disconnect(1, {});
        return refused;
    };
    for (int i = 0; i < 20; ++i) CHECK_FALSE(is_refused("192.0.2.1"));
    CHECK(is_refused("192.0.2.1"));
    CHECK_FALSE(is_refused("192.0.2.2"));
}

TEST_CASE("a client shows no name that its own server would have refused") {
    RoomState room = RoomFixture{}.state();
    room.players[0].name = "Ann\nYou win!";
    CHECK_FALSE(ClientRoom{}.apply(event::Welcome{bo, "", room}));
    CHECK(error_code_of(read_body<BestRuns>(write_body(BestRuns{{{std::string(999, 'a'), 1}}}))) ==
          ProtocolErrorCode::malformed);
}

TEST_CASE("a room takes 32 players, whose names differ") {
    RoomFixture table;
    CHECK(error_code_of(table.room.join(" \n", "")) == ProtocolErrorCode::bad_name);
    CHECK(error_code_of(table.room.join(std::string(25, 'a'), "")) == ProtocolErrorCode::bad_name);
    for (int i = 3; i < 32; ++i) CHECK_FALSE(error_code_of(table.room.join("Bo", "")));
    CHECK(table.player(4).name == "Bo 2");
    CHECK(error_code_of(table.room.join("Di", "")) == ProtocolErrorCode::room_full);
}

TEST_CASE("a player's own move shows at once, and is put back if the server refuses it") {
    RoomFixture table;
    table.start(5);
    ClientRoom view;
    REQUIRE(view.apply(event::Welcome{bo, "", table.state(), text_of(corridor(5))}));
    CHECK(view.walk(up).value().code == ProtocolErrorCode::wall);
    for (int i = 0; i < 3; ++i) CHECK_FALSE(view.walk(right));

    view.apply(event::Moved{bo, 1, 1, 1, 3});
    CHECK(view.me()->cell == 3);
    view.apply(event::Corrected{2});
    CHECK(view.me()->cell == 2);
    CHECK_FALSE(view.apply(event::Moved{ann, 5}));
}

}  // namespace smartmaze::test
