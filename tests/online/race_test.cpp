#include <catch2/catch_test_macros.hpp>
#include <future>

#include "app/client/game_finder.hpp"
#include "model/text_utils.hpp"
#include "tests/online/fixtures.hpp"
#include "tests/online/server_process.hpp"

namespace smartmaze::test {
namespace {

std::string open_room(TestPlayer& host) {
    host.hear(Kind::entered);
    return host.room().code;
}

void start(TestPlayer& host, int length) {
    host.hear(Kind::joined);
    host.client.send(request::Start{text_of(corridor(length))});
    host.hear(Kind::go);
}

}  // namespace

TEST_CASE("two players race, and race again", "[sockets]") {
    TestServer host{{.countdown = 60ms}};
    TestPlayer ann{host.address, request::Create{"Ann"}};
    std::optional<TestPlayer> bo;
    bo.emplace(host.address, request::Join{normalize_input(open_room(ann)), "小波 {0}'\""});
    start(ann, 4);
    bo->hear(Kind::go);

    CHECK_FALSE(bo->client.walk(right));
    CHECK(bo->client.view().me()->cell == 1);
    CHECK(ann.hear(Kind::moved).player.to_go == 2);
    bo->client.walk(dash_right);
    CHECK(ann.hear(Kind::arrived).player.name == "小波 {0}'\"");
    ann.client.walk(dash_right);
    bo->hear(Kind::round_over);
    CHECK(bo->client.view().me()->place == 1);

    ann.client.send(request::Start{text_of(corridor(6))});
    bo->hear(Kind::new_round);
    CHECK(bo->client.view().document->maze.grid.width() == 6);
    bo.reset();
    ann.hear(Kind::left);
    host.server.reset();
    CHECK(ann.hear(Kind::disconnected).error.code == ProtocolErrorCode::server_stopped);
}

TEST_CASE("a hunter is told when it is their turn", "[sockets]") {
    TestServer host;
    TestPlayer ann{host.address, request::Create{"Ann", {Contest::chase}}};
    TestPlayer bo{host.address, request::Join{open_room(ann), "Bo"}};
    start(ann, 9);
    bo.hear(Kind::go);
    CHECK(bo.client.walk(right).value().code == ProtocolErrorCode::head_start);

    for (std::size_t i = 0; i < head_start; ++i) REQUIRE_FALSE(ann.client.walk(right));
    bo.hear(Kind::your_turn);
    CHECK_FALSE(bo.client.walk(right));
    ann.hear(Kind::your_turn);
}

TEST_CASE("whatever one player sends is refused while the room plays on", "[sockets]") {
    TestServer host;
    TestPlayer ann{host.address, request::Create{"Ann"}};
    const std::string code = open_room(ann);
    RawClient eve{host.address};
    eve.say(request::Join{code, "Eve"});
    start(ann, 4);

    SECTION("a move through a wall") {
        eve.say(request::Walks{1, 0, {right, up, right}});
        const auto corrected = eve.hear<event::Corrected>();
        CHECK(corrected.error.code == ProtocolErrorCode::wall);
        CHECK(corrected.moves == 1);
    }
    SECTION("a wrong token") {
        RawClient thief{host.address};
        thief.say(request::Rejoin{code, std::string(26, '2')});
        CHECK(thief.hear<ProtocolError>().code == ProtocolErrorCode::wrong_token);
        thief.say(request::Stop{});
        CHECK(thief.hear<ProtocolError>().code == ProtocolErrorCode::not_in_a_room);
    }
    SECTION("an oversized message") {
        eve.say(std::string(most_message_bytes + 1, ' '));
        const auto error = eve.hear<ProtocolError>();
        CHECK((error.code == ProtocolErrorCode::too_large && error.limit == most_message_bytes));
        CHECK_FALSE(eve.next());
    }
    SECTION("malformed messages") {
        for (const std::string& text : std::vector<std::string>{
                 "", "{", "[]", std::string(5000, '['), R"({"version":1,"type":"fly"})",
                 R"({"version":1,"type":"walks","round":1,"after":-1,"walks":[]})",
                 R"({"version":1,"type":"walks","round":1,"after":0,"walks":["pass up"]})"}) {
            eve.say(text);
            CHECK(eve.hear<ProtocolError>().code == ProtocolErrorCode::malformed);
        }
    }
    SECTION("a wrong version") {
        eve.say(R"({"version":2,"type":"leave"})");
        CHECK(eve.hear<ProtocolError>().code == ProtocolErrorCode::wrong_version);
    }

    ann.client.walk(dash_right);
    CHECK(ann.hear(Kind::arrived).player.place == 1);
}

TEST_CASE("a dropped player rejoins, with the moves that they made meanwhile", "[sockets]") {
    Limits limits = limits_without_countdown();
    limits.messages = {4, 1h};
    TestServer host{limits};
    TestPlayer ann{host.address, request::Create{"Ann"}};
    TestPlayer bo{host.address, request::Join{open_room(ann), "Bo"}};
    start(ann, 9);
    bo.hear(Kind::go);

    for (int i = 0; i < 5; ++i) bo.client.walk(right);
    CHECK(bo.hear(Kind::refused).error.code == ProtocolErrorCode::too_fast);
    bo.hear(Kind::dropped);
    CHECK_FALSE(bo.client.walk(dash_right));
    bo.hear(Kind::reconnected);
    ann.hear(Kind::back);
    CHECK(ann.hear(Kind::arrived).player.steps == 8);
}

TEST_CASE("a token takes its seat back from an older line", "[sockets]") {
    TestServer host;
    RawClient old{host.address};
    old.say(request::Create{"Ann"});
    const auto welcome = old.hear<event::Welcome>();

    RawClient again{host.address};
    again.say(request::Rejoin{welcome.room.code, welcome.token});
    CHECK(again.hear<event::Welcome>().you == welcome.you);
    CHECK(old.hear<ProtocolError>().code == ProtocolErrorCode::seat_taken);
}

TEST_CASE("a server says which limit was passed", "[sockets]") {
    const auto refusal_of = [](const TestServer& host, const Request& entering) {
        return TestPlayer{host.address, entering}.hear(Kind::disconnected).error.code;
    };
    SECTION("rooms and guesses") {
        TestServer host{{.rooms = 1, .guesses = {2, 1h}}};
        TestPlayer ann{host.address, request::Create{"Ann"}};
        const std::string code = open_room(ann);
        CHECK(refusal_of(host, request::Create{"Bo"}) == ProtocolErrorCode::too_many_rooms);
        CHECK(refusal_of(host, request::Join{"a", "Bo"}) == ProtocolErrorCode::no_such_room);
        CHECK(refusal_of(host, request::Join{"b", "Bo"}) == ProtocolErrorCode::no_such_room);
        CHECK(refusal_of(host, request::Join{code, "Bo"}) == ProtocolErrorCode::too_many_guesses);
    }
    SECTION("connections") {
        TestServer host{{.connections = 1}};
        const RawClient first{host.address};
        CHECK(refusal_of(host, request::Create{"Bo"}) == ProtocolErrorCode::too_many_connections);
    }
    SECTION("idle time") {
        CHECK(refusal_of(TestServer{{.idle_room = 100ms}}, request::Create{"Bo"}) ==
              ProtocolErrorCode::idle);
    }
}

TEST_CASE("a player who stops reading is cut off, and holds nobody up", "[sockets]") {
    TestServer host{{.unsent_bytes = 100'000, .messages = {1'000'000, 1ms}, .idle_timeout = 1h}};
    RawClient ann{host.address};
    ann.say(request::Create{"Ann"});
    const std::string code = ann.hear<event::Welcome>().room.code;

    std::promise<void> release;
    NetworkThread slow{1h};
    const auto opened = std::make_shared<std::promise<void>>();
    const auto channel = slow.open(host.address, [opened, held = release.get_future().share()](
                                                     const NetworkThread::Signal& signal) {
        if (signal.kind == NetworkThread::Signal::Kind::opened) opened->set_value();
        if (signal.kind == NetworkThread::Signal::Kind::text) held.wait();
    });
    REQUIRE(opened->get_future().wait_for(60s) == std::future_status::ready);
    slow.send(channel, write_request(request::Join{code, "Bo"}));

    Presence bo = Presence::here;
    for (int bursts = 0; bursts < 400 && bo == Presence::here; ++bursts) {
        for (int i = 0; i < 50; ++i) ann.say(request::SetRules{});
        for (int i = 0; i < 50; ++i) bo = ann.hear<event::Changed>().room.players.back().presence;
    }
    CHECK(bo == Presence::away);
}

TEST_CASE("a server that stalls or dies costs neither a wait nor the run", "[sockets]") {
    const DataFolder folder;
    std::optional<ServerProcess> server{folder.path};
    const Address address = server->address();
    TestPlayer ann{address, request::Create{"Ann"}};
    TestPlayer bo{address, request::Join{open_room(ann), "Bo"}};
    start(ann, 9);

    server->freeze();
    CHECK_FALSE(ann.client.walk(right));
    CHECK(TestPlayer{address, request::Create{"Cy"}}.client.take().empty());
    CHECK(ask(address, {"GET", "/health"}, 100ms).status == 0);
    CHECK_FALSE(RawClient{address, 100ms}.next());

    server.reset();
    ann.hear(Kind::dropped);
    CHECK_FALSE(ann.client.walk(right));
    CHECK(ann.client.view().me()->steps == 2);
    CHECK(TestPlayer{address, request::Create{"Cy"}}.hear(Kind::disconnected).error.code ==
          ProtocolErrorCode::unreachable);
}

TEST_CASE("after a restart of the server, its players are told so", "[sockets]") {
    const DataFolder folder;
    std::optional<ServerProcess> server{folder.path};
    const Address address = server->address();
    TestPlayer ann{address, request::Create{"Ann"}};
    open_room(ann);

    server.reset();
    server.emplace(folder.path, address.port);
    CHECK(ann.hear(Kind::disconnected).error.code == ProtocolErrorCode::server_restarted);
}

TEST_CASE("a large message is refused while the server's memory is spent", "[sockets]") {
    const TestServer host{{.memory_bytes = 100'000}};
    const std::string large(most_message_bytes / 2, ' ');
    CHECK(ask(host.address, {"POST", "/api/mazes", large}).status == 503);
    RawClient eve{host.address};
    eve.say(large);
    CHECK_FALSE(eve.next());
    CHECK(ask(host.address, {"POST", "/api/mazes", text_of(corridor(3))}).status == 200);
}

TEST_CASE("a room is found only while it is announced and open", "[sockets]") {
    TestServer host;
    TestPlayer ann{host.address, request::Create{"安"}};
    const std::string code = open_room(ann);
    CHECK(find_games(std::array{host.address}).empty());

    REQUIRE(host.server->announce(code, host.address.port));
    CHECK(find_games(std::array{host.address}) ==
          std::vector{NearbyGame{host.address, code, "安", 1}});
    ann.client.send(request::Lock{});
    ann.client.send(request::Rename{1, "Ann"});
    ann.hear(Kind::renamed);
    CHECK(find_games(std::array{host.address}).empty());
}

TEST_CASE("a secure address never falls back to plain text", "[sockets]") {
    const TestServer host;
    const Address secure{host.address.host, host.address.port, true};
    CHECK(TestPlayer{secure, request::Create{"Ann"}}.hear(Kind::disconnected).error.code ==
          ProtocolErrorCode::no_tls);
    CHECK(error_code_of(GalleryClient{secure}.search("")) == ProtocolErrorCode::no_tls);
}

TEST_CASE("an exception on the network's thread closes its channels, and it goes on", "[sockets]") {
    using Signal = NetworkThread::Signal;
    const TestServer host;
    const auto closed = std::make_shared<WakeSignal>();
    NetworkThread network;
    network.open(host.address, [closed](const Signal& signal) {
        if (signal.kind == Signal::Kind::opened) throw std::bad_alloc{};
        if (signal.kind == Signal::Kind::closed) closed->notifier()();
    });
    closed->wait();

    const auto status = std::make_shared<std::promise<int>>();
    network.call(host.address, {"GET", "/health"}, [status](const HttpReply& reply) {
        status->set_value(static_cast<int>(reply.status));
    });
    std::future<int> answer = status->get_future();
    REQUIRE(answer.wait_for(60s) == std::future_status::ready);
    CHECK(answer.get() == 200);
}

}  // namespace smartmaze::test
