#pragma once

#include <catch2/catch_test_macros.hpp>
#include "model/online/room_registry.hpp"
#include "model/random.hpp"
#include "tests/online/fixtures.hpp"

namespace smartmaze::test {

/// The players of a RoomFixture.
namespace ids {
constexpr PlayerId ann = 1;
constexpr PlayerId bo = 2;
constexpr PlayerId cy = 3;
}  // namespace ids

/// A room of three, with Ann as its host.
struct RoomFixture {
    explicit RoomFixture(Rules rules = {}) : room{"code", rules, {}, now} {
        for (const char* const name : {"Ann", "Bo", "Cy"}) REQUIRE(room.join(name, name));
    }

    std::optional<ProtocolErrorCode> ask(PlayerId id, const Request& request) {
        room.take_outgoing();
        room.take(id, request);
        for (const auto& [to, event, closes_connection] : room.take_outgoing()) {
            if (const auto* const error = std::get_if<ProtocolError>(&event)) return error->code;
            if (const auto* const put_back = std::get_if<event::Corrected>(&event))
                return put_back->error.code;
        }
        return std::nullopt;
    }

    std::optional<ProtocolErrorCode> walk(PlayerId id, std::vector<RoundMove> walks) {
        return ask(id, request::Walks{state().round, player(id).moves, std::move(walks)});
    }

    void start(int length) { start(corridor(length)); }

    void start(const Document& document) {
        REQUIRE_FALSE(ask(ids::ann, request::Start{text_of(document)}));
        wait(Limits{}.countdown);
    }

    void wait(Millis time) { room.advance(now += time); }
    const RoomState& state() const { return room.state(); }
    const Player& player(PlayerId id) const { return *state().find(id); }

    Millis now{};
    Room room;
};

/// A server's rooms with no sockets, and a game's copy of the room at the end of each connection.
struct RegistryFixture : Transport {
    struct Client {
        ClientRoom view;
        std::string token;
        std::vector<ProtocolErrorCode> refusals;
        std::string heard;
        std::vector<Event> unread;
        bool is_closed = false;
    };

    explicit RegistryFixture(const Limits& limits = limits_without_countdown(), Seed seed = 1)
        : registry{limits, *this, [random = Random{seed}]() mutable { return random.next(); }} {}

    void send(ConnectionId id, std::string_view text) override {
        clients[id].heard += text;
        clients[id].unread.push_back(read_event_batch(write_event_batch(text))->front());
    }
    void close(ConnectionId id) override { clients[id].is_closed = true; }

    /// Connects first if need be. What the server answers is not read yet.
    void post(ConnectionId id, std::string_view text) {
        if (clients.try_emplace(id).second) registry.connect(id, {"127.0.0.1", true}, {});
        registry.receive(id, text, {});
    }
    void post(ConnectionId id, const Request& request) { post(id, write_request(request)); }

    /// Lets the server finish, and every game read what it has sent.
    void settle() {
        while (registry.has_backlog()) registry.work_on_backlog({});
        registry.advance({});
        for (auto& [id, client] : clients) {
            for (const Event& event : std::exchange(client.unread, {})) {
                REQUIRE(client.view.apply(event));
                if (const auto* const welcome = std::get_if<event::Welcome>(&event))
                    client.token = welcome->token;
                if (const auto* const error = std::get_if<ProtocolError>(&event))
                    client.refusals.push_back(error->code);
                if (const auto* const corrected = std::get_if<event::Corrected>(&event))
                    client.refusals.push_back(corrected->error.code);
            }
        }
    }

    template <class Message>
    void say(ConnectionId id, const Message& message) {
        post(id, message);
        settle();
    }

    /// The first is the host.
    void open_room(std::initializer_list<ConnectionId> players, Rules rules = {}) {
        const ConnectionId host = *players.begin();
        say(host, request::Create{"Host", rules});
        for (const ConnectionId id : std::span{players}.subspan(1))
            say(id, request::Join{view(host).room.code, "Guest"});
    }

    /// As a game does: it shows the move, and sends it.
    void walk(ConnectionId id, const RoundMove& move) {
        REQUIRE_FALSE(view(id).walk(move));
        post(id, view(id).walks_after(view(id).me()->moves - 1));
    }

    ClientRoom& view(ConnectionId id) { return clients.at(id).view; }

    std::map<ConnectionId, Client> clients;
    RoomRegistry registry;
};

}  // namespace smartmaze::test
