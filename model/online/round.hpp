#pragma once

#include "model/online/room_state.hpp"
#include "model/online/shared_maze.hpp"

namespace smartmaze::online {

/// Runs one race or chase on the server. It keeps each player's moves, and writes the results into
/// the RoomState that each call is given.
class Round {
public:
    /// Puts everyone who has a role on the start, and begins the countdown.
    Round(RoomState& room, SharedMaze shared, Millis starts_at);

    const SharedMaze& shared() const { return shared_; }
    std::vector<Walk> walks_of(PlayerId id) const;

    /// Runs the countdown and the time limit up to this time.
    void advance(RoomState& room, Millis now) const;

    std::optional<ProtocolError> walk(RoomState& room, Player& player, Walk move);

    /// Ends the round if nobody is left to play it.
    static void end_if_nobody_plays(RoomState& room);

    static void end(RoomState& room, Verdict verdict);

private:
    void arrive(RoomState& room, Player& player) const;

    SharedMaze shared_;
    Millis starts_at_;
    /// Only the moves are kept, since a Run takes memory for every cell that it has visited.
    std::map<PlayerId, std::vector<Walk>> walks_;
};

}  // namespace smartmaze::online
