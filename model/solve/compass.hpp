#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/solve/waves.hpp"

namespace smartmaze {

/// Which way the nearest goal lies if walls are no object. It counts moves rather than measuring
/// the plane, so it means the same in every shape, across floors and on every platform.
class Compass {
public:
    enum class Lead { nearer, aside, away };

    Compass(const Maze& maze, Progress& progress);

    Lead lead_of(Cell from, Link link) const {
        const Waves::Wave here = waves_.of(from);
        const Waves::Wave there = waves_.of(link.to);
        if (there == here) return Lead::aside;
        return there == Waves::before(here) ? Lead::nearer : Lead::away;
    }

    /// From the start.
    std::size_t direct_moves() const { return direct_moves_; }

private:
    Waves waves_;
    std::size_t direct_moves_ = 0;
};

}  // namespace smartmaze
