#pragma once

#include "model/online/round_run.hpp"
#include "model/online/shared_maze.hpp"

namespace smartmaze::online {

/// Runs one race or chase on the server. It keeps each player's run, and writes the results into
/// the RoomState that each call is given.
class Round {
public:
    /// Puts everyone who has a role on the start, pairs them in a maze for two, and begins the
    /// countdown.
    Round(RoomState& room, SharedMaze shared, Millis starts_at);

    const SharedMaze& shared() const { return shared_; }
    /// With their partner's, in the order in which they were made.
    std::vector<RoundMove> moves_of(const Player& player) const;
    /// Roughly the memory that it takes.
    std::size_t bytes() const;

    /// Runs the countdown and the time limit up to this time.
    void advance(RoomState& room, Millis now) const;

    /// Returns about how many cells it had to look at.
    ProtocolResult<std::size_t> move(RoomState& room, Player& player, const RoundMove& move);

    /// Gives a place to each who has arrived. A pair counts as one.
    static void rank(RoomState& room);

    /// Ends the round if nobody is left to play it.
    static void end_if_nobody_plays(RoomState& room);

    static void end(RoomState& room, Verdict verdict);

private:
    struct Attempt {
        /// Until it is finished, since it takes memory for every cell that it has visited.
        std::unique_ptr<RoundRun> run;
        std::vector<RoundMove> moves{};
    };

    void show_run(Player& player, const RoundRun& run) const;

    SharedMaze shared_;
    Millis starts_at_;
    std::map<PlayerId, Attempt> attempts_;  ///< A pair's is under the lower id.
};

}  // namespace smartmaze::online
