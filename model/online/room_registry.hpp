#pragma once

#include <unordered_map>

#include <deque>
#include "model/online/memory_budget.hpp"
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
/// A room that asks for much work gets it in slices, so that it holds up no other.
class RoomRegistry {
public:
    /// With a prefix, which is a character of a code, every room's code begins with it.
    RoomRegistry(const Limits& limits, Transport& transport, RandomSource random_source,
                 std::optional<char> prefix = {});

    void connect(ConnectionId id, ClientAddress origin, Millis now);
    void receive(ConnectionId id, std::string_view text, Millis now);
    void disconnect(ConnectionId id, Millis now);
    void advance(Millis now);

    /// Whether requests are waiting for work_on_backlog(), which does one slice for one room.
    bool has_backlog() const { return !busy_rooms_.empty(); }
    void work_on_backlog(Millis now);

    const MemoryBudget& memory() const { return memory_; }
    /// Null if there is no such room.
    const RoomState* state_of(const std::string& code) const;

    /// Sends an error and closes the connection. The player can still rejoin.
    void reject(ConnectionId id, const ProtocolError& error, Millis now);

    /// Tells everyone that the server is stopping, so that nobody waits for it to come back.
    void close();

private:
    struct PendingRequest {
        ConnectionId sender;
        std::size_t bytes;
        std::variant<std::string, Request> content;  ///< It is parsed when its turn comes.

        bool is_leave() const;
    };

    struct RoomEntry {
        RoomEntry(Room opened, const MemoryBudget& memory);

        Room room;
        MemoryCharge charge;
        std::map<PlayerId, ConnectionId> connections;
        std::deque<PendingRequest> backlog;
        std::size_t backlog_bytes = 0;
        std::size_t work = 0;  ///< In cells looked at, since its slice began.
    };

    struct Connection {
        ClientAddress origin;
        Millis connected_at;
        RateLimiter messages{};
        RoomEntry* entry = nullptr;
        PlayerId player = 0;
    };

    // These four are in room_registry_backlog.cpp.
    void enqueue(ConnectionId id, std::string_view text, Millis now);
    void deliver(RoomEntry& entry);
    /// Takes requests from the backlog until it is empty or the slice is used up.
    void work_on(RoomEntry& entry, Millis now);
    /// False if some of it is left.
    bool take_request(RoomEntry& entry, PendingRequest& pending);

    std::optional<ProtocolError> enter(ConnectionId id, const Request& request, Millis now);
    std::optional<ProtocolError> create(ConnectionId id, const request::Create& request,
                                        Millis now);
    std::optional<ProtocolError> attach(ConnectionId id, RoomEntry& entry,
                                        const ProtocolResult<PlayerId>& player);
    std::string new_token();
    bool is_of_earlier_server(std::string_view token) const;
    RoomEntry* find(std::string_view code, Millis now);
    void close_with_error(ConnectionId id, const ProtocolError& error);

    Limits limits_;
    Transport& transport_;
    RandomSource random_source_;
    std::optional<char> prefix_;
    /// Every token ends in this, by which one from before a restart is known.
    std::string token_suffix_;
    MemoryBudget memory_{limits_.memory_bytes};
    AddressRateLimiter guesses_;
    AddressRateLimiter new_rooms_{limits_.new_rooms};
    std::map<std::string, RoomEntry> rooms_;
    std::deque<std::string> busy_rooms_;  ///< The codes of those with a backlog, in turn.
    std::unordered_map<ConnectionId, Connection> connections_;
};

}  // namespace smartmaze::online
