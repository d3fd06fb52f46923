#include "model/play/ghost.hpp"

#include <algorithm>

namespace smartmaze {

Ghost ghost_of(const Maze& maze, const Run& run) {
    Run again{maze, run.setup()};
    Ghost ghost{{Millis{0}, 0, maze.start}};
    for (const JournalEntry& entry : run.journal()) {
        again.apply(maze, entry);
        ghost.push_back({entry.at, again.steps(), again.walker(entry.walker).cell()});
    }
    return ghost;
}

std::optional<GhostPosition> ghost_now(const Run& run, Scoring scoring) {
    const Ghost& ghost = run.setup().options.ghost;
    if (ghost.empty()) return std::nullopt;
    if (!run.begun()) return ghost.front();

    const auto next =
        std::partition_point(ghost.begin() + 1, ghost.end(), [&](GhostPosition position) {
            return scoring == Scoring::timed ? position.at <= run.elapsed()
                                             : position.steps <= run.steps();
        });
    return *(next - 1);
}

std::optional<Millis> ghost_moves_at(const Run& run) {
    const Ghost& ghost = run.setup().options.ghost;
    const auto next = std::ranges::upper_bound(ghost, run.elapsed(), {}, &GhostPosition::at);
    return next == ghost.end() ? std::nullopt : std::optional{next->at};
}

bool has_beaten_ghost(const Run& run, Scoring scoring) {
    const Ghost& ghost = run.setup().options.ghost;
    if (ghost.empty() || !run.finished()) return false;
    return scoring == Scoring::timed ? run.elapsed() < ghost.back().at
                                     : run.steps() < ghost.back().steps;
}

}  // namespace smartmaze
