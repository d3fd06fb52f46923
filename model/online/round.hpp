#pragma once

#include "model/online/room_state.hpp"
#include "model/online/track.hpp"

namespace smartmaze::online {

/// The judge of one race or chase. It keeps each player's run, and writes what comes of them into
/// the room's state, which it is given at every call.
class Round {
public:
    /// Puts everyone who has a role on the start, and begins the countdown.
    Round(RoomState& room, Track track, Millis starts_at);

    const Track& track() const { return track_; }
    std::vector<Walk> walks_of(PlayerId id) const;

    /// Runs the countdown and the time limit up to this time.
    void advance(RoomState& room, Millis now) const;

    std::optional<Refusal> walk(RoomState& room, Player& player, Walk move);

    /// Ends the round if nobody is left to play it.
    static void settle(RoomState& room);

    static void end(RoomState& room, Verdict verdict);

private:
    void arrive(RoomState& room, Player& player) const;

    Track track_;
    Millis starts_at_;
    std::map<PlayerId, Run> runs_;
};

}  // namespace smartmaze::online
