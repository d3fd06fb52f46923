#pragma once

#include "model/online/room_state.hpp"
#include "model/play/run.hpp"

namespace smartmaze::online {

/// A run by the rules of a round, which the server and each game apply alike: there are no balls,
/// and a jump costs the steps that it saves.
class RoundRun {
public:
    explicit RoundRun(const Maze& maze, RunOptions options = {})
        : run_{maze, RunSetup{maze.goals.front(), std::move(options)}} {}

    Outcome apply(const Maze& maze, const RoundMove& move, Millis at = {});

    const Run& run() const { return run_; }
    std::size_t steps() const { return run_.steps() + steps_jumped_; }

private:
    Run run_;
    std::size_t steps_jumped_ = 0;
};

}  // namespace smartmaze::online
