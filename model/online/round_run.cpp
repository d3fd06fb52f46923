#include "model/online/round_run.hpp"

#include "model/solve/flood_fill.hpp"

namespace smartmaze::online {

namespace {

/// By the passages that the walker has been through, so that a jump finds no short cut.
std::size_t steps_on_trail(const Maze& maze, const Walker& walker, Cell from, Cell to) {
    BitSet reached;
    std::size_t distance = 0;
    bool is_found = false;
    for_each_frontier(
        maze.grid, {from}, reached, Progress::none(),
        [&](Link link) { return !is_found && walker.has_walked(link.edge); },
        [&](const std::vector<Cell>& frontier) {
            is_found = std::ranges::count(frontier, to) > 0;
            if (!is_found) ++distance;
        });
    return distance;
}

}  // namespace

Outcome RoundRun::apply(const Maze& maze, const RoundMove& move, Millis at) {
    const Walker& walker = run_.walker(move.walker);
    const Cell from = walker.cell();
    Outcome outcome = run_.apply(maze, {move.move, move.walker, at});
    if (outcome.kind == Outcome::Kind::teleported)
        steps_jumped_ += steps_on_trail(maze, walker, from, walker.cell());
    return outcome;
}

}  // namespace smartmaze::online
