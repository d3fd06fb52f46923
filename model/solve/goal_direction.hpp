#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/solve/packed_distances.hpp"

namespace smartmaze {

/// Which way the nearest goal lies ignoring walls. It counts moves rather than measuring
/// the plane, so it means the same in every shape, across floors and on every platform.
class GoalDirection {
public:
    enum class Trend { nearer, aside, away };

    GoalDirection(const Maze& maze, Progress& progress);

    Trend trend_of(Cell from, Link link) const {
        const PackedDistances::Residue here = distances_.of(from);
        const PackedDistances::Residue there = distances_.of(link.to);
        if (there == here) return Trend::aside;
        return there == PackedDistances::before(here) ? Trend::nearer : Trend::away;
    }

    /// From the start.
    std::size_t direct_moves() const { return direct_moves_; }

private:
    PackedDistances distances_;
    std::size_t direct_moves_ = 0;
};

}  // namespace smartmaze
