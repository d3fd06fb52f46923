#pragma once

#include "model/online/limits.hpp"
#include "model/online/messages.hpp"
#include "model/online/round.hpp"

namespace smartmaze::online {

/// A room as its server keeps it: who has a seat, who may ask for what, and who is told.
/// Call advance() first whenever time has passed.
class Room {
public:
    struct Letter {
        std::optional<PlayerId> to;  ///< Nobody in particular means everyone.
        Event event;
    };

    Room(std::string code, Rules rules, const Limits& limits, Millis now);

    void advance(Millis now);

    OrRefusal<PlayerId> join(std::string_view name, std::string token);
    OrRefusal<PlayerId> rejoin(std::string_view token);
    void drop(PlayerId id);
    void take(PlayerId id, const Request& request);

    /// What there is to tell since the last call, in order.
    std::vector<Letter> take_letters() { return std::exchange(letters_, {}); }

    const RoomState& state() const { return state_; }
    bool is_empty() const { return seats_.empty(); }
    bool is_idle() const { return now_ - active_at_ >= limits_.idle_room; }

private:
    struct Seat {
        std::string token;
        Millis dropped_at{};
        std::optional<std::pair<PlayerId, Track>> challenge{};
        Allowance challenges{};
    };

    using Objection = std::optional<Refusal>;

    Objection on(Player& player, request::Leave);
    Objection on(Player& player, request::Ready ready);
    Objection on(Player& player, const request::SetRules& change);
    Objection on(Player& player, const request::Start& start);
    Objection on(Player& player, request::Stop);
    Objection on(Player& player, const request::Walks& moves);
    Objection on(Player& player, request::GiveUp);
    Objection on(Player& player, const request::Challenge& challenge);
    Objection on(Player& player, request::Answer answer);
    Objection on(Player&, const auto& /*entering*/) { return Refusal{Reason::already_in_a_room}; }

    void welcome(PlayerId id);
    void unseat(Player& player);
    void pass_host_on();
    void begin(Track track);
    bool is_here(PlayerId id) const;
    PlayerId next_runner() const;
    void tell_all() { letters_.push_back({std::nullopt, event::Changed{state_}}); }

    Limits limits_;
    Millis now_;
    Millis active_at_;
    RoomState state_;
    std::map<PlayerId, Seat> seats_;
    std::optional<Round> round_;
    PlayerId last_id_ = 0;
    std::vector<Letter> letters_;
};

}  // namespace smartmaze::online
