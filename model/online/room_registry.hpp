#pragma once

#include <unordered_map>

#include "model/online/room.hpp"
#include "model/share/code_alphabet.hpp"

namespace smartmaze::online {

using ConnectionId = std::uint64_t;

/// How a RoomRegistry reaches its connections. Neither call may block, or call the registry back.
class Transport {
public:
    virtual ~Transport() = default;
    virtual void send(ConnectionId id, std::string_view event) = 0;

    /// Closes a connection after what was sent has gone out.
    virtual void close(ConnectionId id) = 0;
};

/// Where a connection comes from.
struct ClientAddress {
    std::string address;
    bool is_loopback = false;
};

/// All the rooms of a server. It routes each connection's requests to its room, within the limits.
class RoomRegistry {
public:
    RoomRegistry(const Limits& limits, Transport& transport, RandomSource random_source);

    void connect(ConnectionId id, ClientAddress origin, Millis now);
    void receive(ConnectionId id, std::string_view text, Millis now);
    void disconnect(ConnectionId id, Millis now);
    void advance(Millis now);

    /// Sends an error and closes the connection. The player can still rejoin.
    void reject(ConnectionId id, const ProtocolError& error, Millis now);

    /// Tells everyone that the server is stopping, so that nobody waits for it to come back.
    void close();

private:
    struct RoomEntry {
        Room room;
        std::map<PlayerId, ConnectionId> connections{};
    };

    struct Connection {
        ClientAddress origin;
        Millis connected_at;
        RateLimiter messages{};
        RoomEntry* entry = nullptr;
        PlayerId player = 0;
    };

    std::optional<ProtocolError> enter(ConnectionId id, const Request& request, Millis now);
    std::optional<ProtocolError> create(ConnectionId id, const request::Create& request,
                                        Millis now);
    std::optional<ProtocolError> attach(ConnectionId id, RoomEntry& entry,
                                        const ProtocolResult<PlayerId>& player);
    RoomEntry* find(std::string_view code, Millis now);
    void deliver(RoomEntry& entry);
    void close_with_error(ConnectionId id, const ProtocolError& error);

    Limits limits_;
    Transport& transport_;
    RandomSource random_source_;
    AddressRateLimiter guesses_;
    AddressRateLimiter new_rooms_{limits_.new_rooms};
    std::map<std::string, RoomEntry> rooms_;
    std::unordered_map<ConnectionId, Connection> connections_;
};

}  // namespace smartmaze::online
