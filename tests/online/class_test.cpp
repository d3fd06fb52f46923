// What a host can do, and the rounds that the protocol's second revision adds.

#include "model/online/gallery_messages.hpp"
#include "tests/online/room_fixture.hpp"

namespace smartmaze::test {
namespace {

using namespace ids;
using Code = ProtocolErrorCode;
using Codes = std::vector<Code>;

Document with_pieces(int length, Pieces pieces) {
    Document document = corridor(length);
    document.maze.pieces = std::move(pieces);
    return document;
}

/// The second walker passes its gate only while the first stands on the plate.
Document lane_for_two() {
    return with_pieces(8, {{1, {PieceKind::plate}}, {6, {PieceKind::gate}}});
}

std::string first_revision_join(const std::string& code) {
    return R"({"version":1,"type":"join","name":"Old","room":")" + code + R"("})";
}

}  // namespace

TEST_CASE("only the host may remove, rename, lock, give names and clear the points") {
    RoomFixture table;
    for (const Request& each :
         std::vector<Request>{request::Remove{cy}, request::Rename{cy, "X"}, request::Lock{},
                              request::GiveNames{{"Owl"}}, request::ClearPoints{}})
        CHECK(table.ask(bo, each) == Code::host_only);
    CHECK(table.player(cy).name == "Cy");
    CHECK(table.ask(ann, request::Remove{ann}) == Code::no_such_player);
    CHECK(table.ask(ann, request::Rename{bo, " "}) == Code::bad_name);
    CHECK_FALSE(table.ask(ann, request::Rename{bo, "Cy"}));
    CHECK(table.player(bo).name == "Cy 2");
}

TEST_CASE("a removed player leaves every screen and result, and their token stops working") {
    RegistryFixture server;
    server.open_room({1, 2, 3});
    const std::string code = server.view(1).room.code;
    server.say(1, request::Start{text_of(corridor(3))});
    server.say(1, request::Stop{});
    REQUIRE(server.view(2).results.at(1).size() == 3);
    server.say(1, request::Start{text_of(corridor(3))});
    for (const ConnectionId id : {3U, 2U}) server.walk(id, dash_right);

    server.say(1, std::string_view{R"({"version":1,"type":"remove","player":3})"});
    CHECK(server.clients[3].is_closed);
    CHECK(server.clients[3].refusals == Codes{Code::removed});
    CHECK(server.view(2).room.find(3) == nullptr);
    CHECK(server.view(2).results.at(1).size() == 2);
    CHECK(server.view(2).me()->place == 1);

    server.say(4, request::Rejoin{code, server.clients[3].token});
    CHECK(server.clients[4].heard.find(R"("reason":"wrong-token")") != std::string::npos);
    CHECK(server.view(4).you == 0);
}

TEST_CASE("a locked room takes nobody new, and lets its own players back") {
    RegistryFixture server{{.guesses = {2, 1h}}};
    server.open_room({1, 2});
    const std::string code = server.view(1).room.code;
    server.say(1, std::string_view{R"({"version":1,"type":"lock","locked":true})"});
    for (int i = 0; i < 3; ++i) server.say(3, request::Join{code, "Late"});
    CHECK(server.clients[3].refusals == Codes(3, Code::room_locked));

    server.say(4, request::Rejoin{code, server.clients[2].token});
    CHECK(server.view(4).you == 2);
    server.say(1, request::Lock{false});
    server.say(3, request::Join{code, "Late"});
    CHECK(server.view(3).you == 3);
}

TEST_CASE("names that are given out replace every guest's own, until they are taken back") {
    RoomFixture table;
    table.ask(ann, request::GiveNames{{"Owl", "Fox", "Lynx"}});
    REQUIRE(table.room.join("Rude", "di"));
    REQUIRE(table.room.join("Ruder", "ed"));
    const auto names = [&] {
        std::vector<std::string> all;
        for (const Player& player : table.state().players) all.push_back(player.name);
        return all;
    };
    CHECK(names() == std::vector<std::string>{"Ann", "Owl", "Fox", "Lynx", "Owl 2"});

    table.ask(ann, request::Rename{4, "Di"});
    table.ask(ann, request::GiveNames{});
    CHECK(names() == std::vector<std::string>{"Ann", "Bo", "Cy", "Di", "Ruder"});
}

TEST_CASE("a host who does not play has 32 players, watches, and is not succeeded") {
    RoomFixture table{{.challenges = false, .host_plays = false}};
    for (int i = 2; i < 32; ++i) REQUIRE(table.room.join("Pupil", std::to_string(i)));
    CHECK(error_code_of(table.room.join("Pupil", "")) == Code::room_full);
    CHECK(table.player(33).number == 32);
    CHECK(table.ask(bo, request::Challenge{cy, text_of(corridor(3))}) ==
          Code::challenges_forbidden);

    table.start(3);
    CHECK(standings(table.state()).size() == 32);
    CHECK(table.walk(ann, {right}) == Code::not_playing);
    table.room.drop(ann);
    table.wait(50min);
    CHECK(table.state().host == ann);
}

TEST_CASE("points add up over rounds, and a challenge neither gives nor takes any") {
    RoomFixture table{{.time_limit = 60s}};
    const auto points = [&] {
        return std::array{table.player(ann).points, table.player(bo).points,
                          table.player(cy).points};
    };
    for (int round = 0; round < 2; ++round) {
        table.start(3);
        table.walk(bo, {dash_right});
        table.wait(1s);
        table.walk(cy, {dash_right});
        table.wait(1min);
    }
    CHECK(points() == std::array<std::size_t, 3>{0, 6, 4});

    table.ask(ann, request::Challenge{bo, text_of(corridor(3))});
    table.ask(bo, request::Answer{ann, true});
    table.wait(5s);
    for (const PlayerId id : {ann, bo}) table.walk(id, {dash_right});
    CHECK(table.state().phase == Phase::results);
    CHECK(points() == std::array<std::size_t, 3>{0, 6, 4});

    table.ask(ann, request::ClearPoints{});
    CHECK(points() == std::array<std::size_t, 3>{});
}

TEST_CASE("a jump goes only where the player has been, and costs the steps that it saves") {
    RoomFixture table;
    table.start(9);
    table.walk(bo, {right, right, right, right});
    CHECK(table.walk(bo, {{Teleport{6}}}) == Code::move_not_allowed);
    CHECK(table.walk(bo, {{Teleport{99}}}) == Code::move_not_allowed);
    CHECK(table.walk(bo, {{Undo{}}}) == Code::move_not_allowed);
    CHECK_FALSE(table.walk(bo, {{Teleport{1}}}));
    CHECK((table.player(bo).cell == 1 && table.player(bo).steps == 7));

    RoomFixture chase{{.contest = Contest::chase}};
    chase.start(9);
    CHECK(chase.walk(ann, {right, {Teleport{0}}}) == Code::move_not_allowed);
}

TEST_CASE("a race obeys the pieces, and a chase has none") {
    Document document = with_pieces(5, {{0, {PieceKind::key}}, {2, {PieceKind::door}}});
    document.maze.start = 1;
    RoomFixture table;
    table.start(document);
    CHECK(table.player(bo).to_go == 5);
    CHECK(table.walk(bo, {right}) == Code::wall);
    CHECK_FALSE(table.walk(bo, {left, {Undo{}}}));
    CHECK(table.walk(bo, {right}) == Code::wall);
    CHECK_FALSE(table.walk(bo, {left, right, right, right, right}));
    CHECK((table.player(bo).place == 1 && table.player(bo).steps == 6));

    CHECK(RoomFixture{{.contest = Contest::chase}}.ask(ann, request::Start{text_of(document)}) ==
          Code::has_pieces);
    CHECK(RoomFixture{}.ask(ann, request::Start{text_of(
                                     with_pieces(5, {{2, {PieceKind::door}}}))}) == Code::no_route);
}

TEST_CASE("a maze for two is played in pairs, whose moves may cross on the way") {
    RegistryFixture server;
    server.open_room({1, 2, 3});
    server.say(1, request::Start{text_of(lane_for_two())});
    const RoundMove second_left{left, End::goal};
    REQUIRE(server.view(1).me()->partner == 2);
    CHECK(server.view(1).check(second_left).value().code == Code::move_not_allowed);
    CHECK_FALSE(server.view(3).check(second_left));

    server.walk(1, right);
    server.settle();
    SECTION("the gate shuts before the partner's move arrives") {
        server.walk(1, right);
        server.walk(2, second_left);
        server.settle();
        CHECK(server.clients[2].refusals == Codes{Code::wall});
        CHECK(server.view(2).me()->cell == 7);
    }
    SECTION("both moves stand, and the two meet") {
        server.walk(2, second_left);
        server.walk(1, right);
        server.walk(2, second_left);
        server.settle();
        server.say(4, request::Rejoin{server.view(1).room.code, server.clients[2].token});
        CHECK(server.view(4).run.value().shown().run().puzzle().walkers ==
              std::array<Cell, 2>{2, 5});

        server.walk(4, second_left);
        server.walk(1, right);
        server.settle();
        server.walk(1, right);
        server.settle();
        CHECK((server.view(4).me()->place == 1 && server.view(1).me()->place == 1));
        CHECK(server.view(4).run.value().shown().run().finished());
    }
    CHECK(server.view(1).me()->steps == server.view(3).room.find(2)->steps);
}

TEST_CASE("a game of the first revision plays on, until it is told that it needs to be newer") {
    RegistryFixture server;
    server.open_room({1, 2});
    const std::string code = server.view(1).room.code;
    server.say(3, first_revision_join(code));
    server.say(1, request::Start{text_of(corridor(3))});
    server.say(3,
               std::string_view{
                   R"({"version":1,"type":"walks","round":1,"after":0,"walks":["dash right"]})"});
    CHECK(server.view(3).me()->place == 1);
    server.say(1, request::Stop{});

    server.say(1, request::SetRules{{.visibility = Visibility::sound}});
    server.say(4, first_revision_join(code));
    server.say(1, request::Start{text_of(corridor(3))});
    server.say(5, request::Rejoin{code, server.clients[3].token});
    CHECK(server.clients[3].is_closed);
    CHECK(server.view(3).room.round == 1);
    for (const ConnectionId id : {3U, 4U, 5U})
        CHECK(server.clients[id].heard.find(R"("reason":"newer-version")") != std::string::npos);
}

TEST_CASE("every refusal has a reason that the first revision knows, and keeps its cause") {
    for (std::size_t i = 0; i < protocol_error_names.size(); ++i) {
        const auto code = static_cast<Code>(i);
        CHECK(in_first_revision(code) <= Code::illegal_run);
        CHECK(error_in(write_body(ProtocolError{code})).code == code);
    }
    CHECK(error_in(R"({"reason":"idle","limit":0,"detail":"","cause":"of-the-future"})").code ==
          Code::idle);
}

TEST_CASE("a token from before a restart is known for what it is") {
    RegistryFixture before;
    before.open_room({1});
    RegistryFixture after{{}, 2};
    after.say(1, request::Rejoin{before.view(1).room.code, before.clients[1].token});
    after.say(1, request::Rejoin{before.view(1).room.code, "a guess"});
    CHECK(after.clients[1].refusals == Codes{Code::server_restarted, Code::no_such_room});
}

TEST_CASE("one room's long drifts wait their turn, and another room's move does not") {
    RegistryFixture server;
    server.open_room({1, 2});
    server.open_room({3, 4});
    Document winding = serpentine(101);
    winding.maze.goals = {0};
    winding.maze.start = 1;
    server.say(1, request::Start{text_of(winding)});
    server.say(3, request::Start{text_of(corridor(3))});

    const RoundMove out{Walk{Direction::right, Stride::drift}};
    server.post(1, request::Walks{1, 0, {out, {Teleport{1}}, out, {Teleport{1}}}});
    server.post(3, request::Walks{1, 0, {dash_right}});
    CHECK(server.registry.state_of(server.view(1).room.code)->find(1)->moves == 1);
    CHECK(server.registry.state_of(server.view(3).room.code)->find(1)->place == 1);

    server.post(2, request::Leave{});
    server.registry.disconnect(2, {});
    server.settle();
    CHECK(server.registry.state_of(server.view(1).room.code)->find(1)->moves == 4);
    CHECK(server.view(1).room.find(2)->presence == Presence::gone);
}

TEST_CASE("a guest's long drifts do not put off their removal") {
    RegistryFixture server;
    server.open_room({1, 2});
    Document winding = serpentine(101);
    winding.maze.goals = {0};
    winding.maze.start = 1;
    server.say(1, request::Start{text_of(winding)});

    const RoundMove out{Walk{Direction::right, Stride::drift}};
    server.post(2, request::Walks{1, 0, {out, {Teleport{1}}, out, {Teleport{1}}}});
    server.post(1, request::Remove{2});
    server.registry.work_on_backlog({});
    CHECK(server.clients[2].is_closed);
}

TEST_CASE("when its memory is spent a server refuses large rooms more, and small ones play on") {
    RegistryFixture server{{.memory_bytes = 300'000, .countdown = 0ms}};
    server.open_room({1, 2});
    server.open_room({3, 4});
    server.open_room({5, 6});
    server.say(3, request::Start{text_of(corridor(3))});
    Document winding = serpentine(200);
    winding.maze.goals = {0};
    winding.maze.start = 1;
    server.say(1, request::Start{text_of(winding)});
    server.say(1, request::Walks{1, 0, {Walk{Direction::right, Stride::drift}}});

    server.say(2, request::Walks{1, 0, {right}});
    server.say(5, request::Start{text_of(corridor(3))});
    server.say(3, request::Walks{1, 0, {dash_right}});
    CHECK(server.clients[2].refusals == Codes{Code::server_busy});
    CHECK(server.clients[5].refusals == Codes{Code::server_busy});
    CHECK(server.view(4).room.find(1)->place == 1);

    for (const ConnectionId id : {1U, 2U}) server.say(id, request::Leave{});
    server.say(5, request::Start{text_of(corridor(3))});
    CHECK(server.view(6).room.round == 1);
}

}  // namespace smartmaze::test
