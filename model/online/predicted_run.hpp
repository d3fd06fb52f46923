#pragma once

#include <deque>
#include "model/online/round_run.hpp"

namespace smartmaze::online {

/// A player's run as their game shows it: the moves that the server has accepted, which may be a
/// partner's too, and after them the player's own that it has yet to answer.
class PredictedRun {
public:
    PredictedRun(Maze maze, RunOptions options);

    const RoundRun& shown() const { return shown_; }
    /// The player's own moves, answered or not.
    std::size_t own_moves() const { return own_accepted_ + pending_.size(); }
    /// Those that are not answered, without any among the player's first `moves`.
    std::vector<RoundMove> pending_after(std::size_t moves) const;

    /// Shows the player's move at once. It waits for an answer only if it moved.
    Outcome move(const RoundMove& move, Millis at);
    /// The server has accepted so many of the player's moves.
    void accept(std::size_t own_moves);
    /// It has refused the next, and ignores those after it.
    void drop_pending();
    /// It has put a partner's move before those that are not answered.
    Outcome add_partners(const RoundMove& move, Millis at);
    /// On entering: all that it has accepted, of which so many are the player's. False, having
    /// changed nothing, if they cannot be made.
    bool restore(std::span<const RoundMove> accepted, std::size_t own_moves, Millis at);

private:
    struct TimedMove {
        RoundMove move;
        Millis at;
    };

    void replay_accepted();
    void replay_pending();

    Maze maze_;
    RunOptions options_;
    RoundRun shown_;
    std::vector<TimedMove> accepted_;
    std::deque<TimedMove> pending_;
    std::size_t own_accepted_ = 0;
};

}  // namespace smartmaze::online
