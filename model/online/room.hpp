#pragma once

#include <deque>
#include "model/online/limits.hpp"
#include "model/online/room_messages.hpp"
#include "model/online/round.hpp"

namespace smartmaze::online {

/// The server's side of a room: its players, their requests, and the events to send them. Call
/// advance() first whenever time has passed. The host's requests are in room_host.cpp.
class Room {
public:
    struct OutgoingEvent {
        std::optional<PlayerId> to;  ///< Everyone, if it has no value.
        Event event;
        bool closes_connection =
            false;  ///< They have lost their seat, and their connection is to close.
    };

    Room(std::string code, Rules rules, const Limits& limits, Millis now);

    void advance(Millis now);

    ProtocolResult<PlayerId> join(std::string_view name, std::string token,
                                  std::size_t revision = protocol_revision);
    ProtocolResult<PlayerId> rejoin(std::string_view token);
    void drop(PlayerId id);
    void take(PlayerId id, const Request& request);

    /// Makes the first of the moves, until it has looked at about `budget` cells, and takes them
    /// out of the request. After a refusal none are left. Returns how many cells it looked at.
    std::size_t take_moves_within(PlayerId id, request::Walks& moves, std::size_t budget);
    /// Whether they follow on from those that the player has made in this round.
    bool are_next(PlayerId id, const request::Walks& moves) const;
    /// Answers moves as if the first were against the rules.
    void refuse_moves(PlayerId id, const ProtocolError& error);

    /// The events to send since the last call, in order.
    std::vector<OutgoingEvent> take_outgoing() { return std::exchange(outgoing_, {}); }

    const RoomState& state() const { return state_; }
    bool is_empty() const { return seats_.empty(); }
    bool is_idle() const { return now_ - active_at_ >= limits_.idle_room; }
    /// Roughly the memory that its mazes and runs take.
    std::size_t bytes() const;

private:
    using Refusal = std::optional<ProtocolError>;

    struct Seat {
        std::string token;
        std::string own_name;  ///< As they typed it or the host renamed them, to go back to after a
                               ///< given one.
        Millis dropped_at{};
        std::optional<std::pair<PlayerId, SharedMaze>> challenge{};
        RateLimiter challenges{};
        RateLimiter ready_changes{};
    };

    Refusal on(Player& player, request::Leave);
    Refusal on(Player& player, request::Ready ready);
    Refusal on(Player& player, request::Walks moves);
    Refusal on(Player& player, request::GiveUp);
    Refusal on(Player& player, const request::Challenge& challenge);
    Refusal on(Player& player, request::Answer answer);
    Refusal on(Player& player, const auto& other) {
        if constexpr (requires { on_host(other); }) {
            if (player.id != state_.host) return ProtocolError{ProtocolErrorCode::host_only};
            return on_host(other);
        } else {
            return ProtocolError{ProtocolErrorCode::already_in_a_room};
        }
    }

    Refusal on_host(const request::SetRules& change);
    Refusal on_host(const request::Start& start);
    Refusal on_host(request::Stop);
    Refusal on_host(request::Remove remove);
    Refusal on_host(const request::Rename& rename);
    Refusal on_host(request::Lock lock);
    Refusal on_host(const request::GiveNames& give);
    Refusal on_host(request::ClearPoints);

    void set_rules(Rules rules);
    void welcome(const Player& player);
    void remove_player(Player& player);
    /// Takes their seat and their name away, and tells them why, also if they try to rejoin.
    void dismiss(PlayerId id, ProtocolErrorCode why);
    void choose_new_host();
    void begin(SharedMaze shared, std::optional<int> level, bool is_challenge);
    /// Whether a challenge on it would leave a player with an older game behind.
    bool is_too_new_for_challenge(const Maze& maze) const;
    bool is_here(PlayerId id) const;
    bool can_play(const Player& player) const;
    PlayerId next_runner() const;
    /// Two players of one name could not be told apart by ear.
    std::string distinct(const std::string& name) const;
    std::string unused_given_name() const;
    void broadcast_state() { outgoing_.push_back({std::nullopt, event::Changed{state_}}); }

    Limits limits_;
    Millis now_;
    Millis active_at_;
    RoomState state_;
    std::map<PlayerId, Seat> seats_;
    std::deque<std::pair<std::string, ProtocolErrorCode>>
        dismissed_;  ///< By token, the latest last.
    std::vector<std::string> given_names_;
    std::optional<Round> round_;
    PlayerId last_id_ = 0;
    std::vector<OutgoingEvent> outgoing_;
};

}  // namespace smartmaze::online
