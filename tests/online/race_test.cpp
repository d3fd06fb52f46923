#include <catch2/catch_test_macros.hpp>
#include <future>

#include "model/text.hpp"
#include "tests/online/server_process.hpp"
#include "tests/online/stage.hpp"

namespace smartmaze::test {
namespace {

std::string open_room(Person& host) {
    host.hear(Kind::entered);
    return host.room().code;
}

void start(Person& host, int length) {
    host.hear(Kind::joined);
    host.client.send(request::Start{text_of(corridor(length))});
    host.hear(Kind::go);
}

}  // namespace

TEST_CASE("two players race, and race again", "[sockets]") {
    Host host{{.countdown = 60ms}};
    Person ann{host.address, request::Create{"Ann"}};
    std::optional<Person> bo;
    bo.emplace(host.address, request::Join{folded(open_room(ann)), "小波 {0}'\""});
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
    CHECK(ann.hear(Kind::shut_out).refusal.reason == Reason::server_stopped);
}

TEST_CASE("a hunter is told when it is their turn", "[sockets]") {
    Host host;
    Person ann{host.address, request::Create{"Ann", {Contest::chase}}};
    Person bo{host.address, request::Join{open_room(ann), "Bo"}};
    start(ann, 9);
    bo.hear(Kind::go);
    CHECK(bo.client.walk(right).value().reason == Reason::head_start);

    while (!ann.client.walk(right)) continue;
    bo.hear(Kind::your_turn);
    CHECK_FALSE(bo.client.walk(right));
    ann.hear(Kind::your_turn);
}

TEST_CASE("whatever one player sends is refused while the room plays on", "[sockets]") {
    Host host;
    Person ann{host.address, request::Create{"Ann"}};
    const std::string code = open_room(ann);
    Stranger eve{host.address};
    eve.say(request::Join{code, "Eve"});
    start(ann, 4);

    SECTION("a move through a wall") {
        eve.say(request::Walks{1, 0, {right, up, right}});
        const auto corrected = eve.hear<event::Corrected>();
        CHECK(corrected.refusal.reason == Reason::wall);
        CHECK(corrected.moves == 1);
    }
    SECTION("a wrong token") {
        Stranger thief{host.address};
        thief.say(request::Rejoin{code, std::string(26, '2')});
        CHECK(thief.hear<Refusal>().reason == Reason::wrong_token);
        thief.say(request::Stop{});
        CHECK(thief.hear<Refusal>().reason == Reason::not_in_a_room);
    }
    SECTION("an oversized message") {
        eve.say(std::string(most_message_bytes + 1, ' '));
        const auto refusal = eve.hear<Refusal>();
        CHECK((refusal.reason == Reason::too_large && refusal.limit == most_message_bytes));
        CHECK_FALSE(eve.next());
    }
    SECTION("malformed messages") {
        for (const std::string& text : std::vector<std::string>{
                 "", "{", "[]", std::string(5000, '['), R"({"version":1,"type":"fly"})",
                 R"({"version":1,"type":"walks","round":1,"after":-1,"walks":[]})",
                 R"({"version":1,"type":"walks","round":1,"after":0,"walks":["pass up"]})"}) {
            eve.say(text);
            CHECK(eve.hear<Refusal>().reason == Reason::malformed);
        }
    }
    SECTION("a wrong version") {
        eve.say(R"({"version":2,"type":"leave"})");
        CHECK(eve.hear<Refusal>().reason == Reason::wrong_version);
    }

    ann.client.walk(dash_right);
    CHECK(ann.hear(Kind::arrived).player.place == 1);
}

TEST_CASE("a dropped player rejoins, with the moves that they made meanwhile", "[sockets]") {
    Limits limits = hasty();
    limits.messages = {4, 1h};
    Host host{limits};
    Person ann{host.address, request::Create{"Ann"}};
    Person bo{host.address, request::Join{open_room(ann), "Bo"}};
    start(ann, 9);
    bo.hear(Kind::go);

    for (int i = 0; i < 5; ++i) bo.client.walk(right);
    CHECK(bo.hear(Kind::refused).refusal.reason == Reason::too_fast);
    bo.hear(Kind::dropped);
    CHECK_FALSE(bo.client.walk(dash_right));
    bo.hear(Kind::reconnected);
    ann.hear(Kind::back);
    CHECK(ann.hear(Kind::arrived).player.steps == 8);
}

TEST_CASE("a token takes its seat back from an older line", "[sockets]") {
    Host host;
    Stranger old{host.address};
    old.say(request::Create{"Ann"});
    const auto welcome = old.hear<event::Welcome>();

    Stranger again{host.address};
    again.say(request::Rejoin{welcome.room.code, welcome.token});
    CHECK(again.hear<event::Welcome>().you == welcome.you);
    CHECK(old.hear<Refusal>().reason == Reason::seat_taken);
}

TEST_CASE("a server says which limit was passed", "[sockets]") {
    const auto refusal_of = [](const Host& host, const Request& entering) {
        return Person{host.address, entering}.hear(Kind::shut_out).refusal.reason;
    };
    SECTION("rooms and guesses") {
        Host host{{.rooms = 1, .guesses = {2, 1h}}};
        Person ann{host.address, request::Create{"Ann"}};
        const std::string code = open_room(ann);
        CHECK(refusal_of(host, request::Create{"Bo"}) == Reason::too_many_rooms);
        CHECK(refusal_of(host, request::Join{"a", "Bo"}) == Reason::no_such_room);
        CHECK(refusal_of(host, request::Join{"b", "Bo"}) == Reason::no_such_room);
        CHECK(refusal_of(host, request::Join{code, "Bo"}) == Reason::too_many_guesses);
    }
    SECTION("connections") {
        Host host{{.connections = 1}};
        const Stranger first{host.address};
        CHECK(refusal_of(host, request::Create{"Bo"}) == Reason::too_many_connections);
    }
    SECTION("idle time") {
        CHECK(refusal_of(Host{{.idle_room = 100ms}}, request::Create{"Bo"}) == Reason::idle);
    }
}

TEST_CASE("a player who stops reading is cut off, and holds nobody up", "[sockets]") {
    Host host{{.unsent_bytes = 100'000, .messages = {1'000'000, 1ms}, .silence = 1h}};
    Stranger ann{host.address};
    ann.say(request::Create{"Ann"});
    const std::string code = ann.hear<event::Welcome>().room.code;

    std::promise<void> release;
    Network slow{1h};
    const auto opened = std::make_shared<std::promise<void>>();
    const auto channel = slow.open(
        host.address, [opened, held = release.get_future().share()](const Network::Signal& signal) {
            if (signal.kind == Network::Signal::Kind::opened) opened->set_value();
            if (signal.kind == Network::Signal::Kind::text) held.wait();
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
    Person ann{address, request::Create{"Ann"}};
    Person bo{address, request::Join{open_room(ann), "Bo"}};
    start(ann, 9);

    server->freeze();
    CHECK_FALSE(ann.client.walk(right));
    CHECK(Person{address, request::Create{"Cy"}}.client.take().empty());
    CHECK(ask(address, {"GET", "/health"}, 100ms).status == 0);
    CHECK_FALSE(Stranger{address, 100ms}.next());

    server.reset();
    ann.hear(Kind::dropped);
    CHECK_FALSE(ann.client.walk(right));
    CHECK(ann.client.view().document->run.steps() == 2);
    CHECK(Person{address, request::Create{"Cy"}}.hear(Kind::shut_out).refusal.reason ==
          Reason::unreachable);
}

}  // namespace smartmaze::test
