#pragma once

#include "model/play/run.hpp"

namespace smartmaze {

enum class Scoring { timed, untimed };

/// A finished run in figures. Each of the three parts of the score is at most `size`, however
/// the run is scored, so playing without the clock costs nothing.
struct Score {
    Millis time{};
    std::size_t steps = 0;
    std::int64_t excess = 0;  ///< Steps over the shortest route; under it, by passing walls.

    std::int64_t size = 0;   ///< For the length of the shortest route.
    std::int64_t route = 0;  ///< For keeping close to it.
    std::int64_t pace = 0;   ///< For speed or, untimed, for not covering the same ground twice.

    std::int64_t total() const { return size + route + pace; }
    std::int64_t most() const { return 3 * size; }
};

Score score(const Run& run, std::size_t shortest_moves, Scoring scoring);

}  // namespace smartmaze
