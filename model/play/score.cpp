#include "model/play/score.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {

Score score(const Run& run, std::size_t shortest_moves, Scoring scoring) {
    using namespace std::chrono_literals;
    const auto shortest = static_cast<std::int64_t>(shortest_moves);
    const auto steps = static_cast<std::int64_t>(run.steps());

    Score result{run.elapsed, run.steps(), steps - shortest, 100 + 5 * shortest};
    const auto share = [&](std::int64_t ideal, std::int64_t taken) {
        if (taken <= ideal) return result.size;
        const double part = static_cast<double>(ideal) / static_cast<double>(taken);
        return static_cast<std::int64_t>(std::llround(static_cast<double>(result.size) * part));
    };

    result.route = share(shortest, steps);
    if (scoring == Scoring::timed) {
        const Millis par = 10s + 500ms * shortest;
        result.pace = share(par.count(), run.elapsed.count());
    } else {
        const std::size_t new_cells =
            run.walker(End::start).visited().size() + run.walker(End::goal).visited().size() - 2;
        result.pace = share(static_cast<std::int64_t>(new_cells), steps);
    }
    return result;
}

}  // namespace smartmaze
