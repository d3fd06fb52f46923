#pragma once

#include "model/online/limits.hpp"
#include "model/online/room_messages.hpp"
#include "model/online/round.hpp"

namespace smartmaze::online {

/// The server's side of a room: its players, their requests, and the events to send them. Call
/// advance() first whenever time has passed.
class Room {
public:
    struct OutgoingEvent {
        std::optional<PlayerId> to;  ///< Everyone, if it has no value.
        Event event;
    };

    Room(std::string code, Rules rules, const Limits& limits, Millis now);

    void advance(Millis now);

    ProtocolResult<PlayerId> join(std::string_view name, std::string token);
    ProtocolResult<PlayerId> rejoin(std::string_view token);
    void drop(PlayerId id);
    void take(PlayerId id, const Request& request);

    /// The events to send since the last call, in order.
    std::vector<OutgoingEvent> take_outgoing() { return std::exchange(outgoing_, {}); }

    const RoomState& state() const { return state_; }
    bool is_empty() const { return seats_.empty(); }
    bool is_idle() const { return now_ - active_at_ >= limits_.idle_room; }

private:
    struct Seat {
        std::string token;
        Millis dropped_at{};
        std::optional<std::pair<PlayerId, SharedMaze>> challenge{};
        RateLimiter challenges{};
    };

    std::optional<ProtocolError> on(Player& player, request::Leave);
    std::optional<ProtocolError> on(Player& player, request::Ready ready);
    std::optional<ProtocolError> on(Player& player, const request::SetRules& change);
    std::optional<ProtocolError> on(Player& player, const request::Start& start);
    std::optional<ProtocolError> on(Player& player, request::Stop);
    std::optional<ProtocolError> on(Player& player, const request::Walks& moves);
    std::optional<ProtocolError> on(Player& player, request::GiveUp);
    std::optional<ProtocolError> on(Player& player, const request::Challenge& challenge);
    std::optional<ProtocolError> on(Player& player, request::Answer answer);
    std::optional<ProtocolError> on(Player&, const auto& /*entering*/) {
        return ProtocolError{ProtocolErrorCode::already_in_a_room};
    }

    void welcome(PlayerId id);
    void remove_player(Player& player);
    void choose_new_host();
    void begin(SharedMaze shared);
    bool is_here(PlayerId id) const;
    PlayerId next_runner() const;
    void broadcast_state() { outgoing_.push_back({std::nullopt, event::Changed{state_}}); }

    Limits limits_;
    Millis now_;
    Millis active_at_;
    RoomState state_;
    std::map<PlayerId, Seat> seats_;
    std::optional<Round> round_;
    PlayerId last_id_ = 0;
    std::vector<OutgoingEvent> outgoing_;
};

}  // namespace smartmaze::online
