#include "model/generate/difficulty.hpp"

#include <cstdlib>

#include "model/disjoint_sets.hpp"
#include "model/generate/for_each_edge.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/solve/flood_fill.hpp"

namespace smartmaze {
namespace {

/// A passage on the route, or now and then one from the goal: what lies beyond the goal is never
/// walked, so it must be possible to bring that in front of it.
Link passage_to_shut(const Maze& maze, const Route& route, Random& random) {
    if (random.one_in(8)) {
        const Links exits = maze.exits(route.back());
        return exits[random.below(exits.size())];
    }
    const std::size_t step = random.below(route.size() - 1);
    return *maze.grid.links(route[step]).to(route[step + 1]);
}

/// Closes a passage, and opens a wall between the two parts that this leaves. Every cell stays
/// connected, but the route changes. If it returns false, the maze must be discarded.
bool reroute(Maze& maze, const Route& route, Random& random, Progress& progress) {
    const Link shut = passage_to_shut(maze, route, random);
    const auto is_free = [&](Link link) {
        return !is_stairs(link.direction) && !maze.drawn.contains(link.edge);
    };
    if (!is_free(shut)) return false;
    maze.passages.erase(shut.edge);

    BitSet before{maze.grid.cell_count()};
    flood(maze.grid, maze.start, before, progress, [&](Link link) { return maze.is_open(link); });

    std::vector<Edge> walls;
    for_each_edge(maze, progress, [&](Cell cell, Link link) {
        if (before.contains(cell) == before.contains(link.to)) return;
        if (is_free(link) && link.edge != shut.edge) walls.push_back(link.edge);
    });
    if (walls.empty()) return false;
    maze.passages.insert(walls[random.below(walls.size())]);
    return true;
}

/// A try takes time in proportion to the cells. A small maze may use a fraction of a second, and a
/// large one some seconds.
std::uint32_t tries_for(Cell cells) {
    return std::max(std::min(3'000'000 / cells, 5000U), std::clamp(100'000'000 / cells, 4U, 200U));
}

/// How far from the middle of the level is acceptable. It widens as the tries run out, but always
/// stays within the level.
int close_enough(std::uint32_t tries) {
    return static_cast<int>(std::min(20 + tries / 16, 55U));
}

struct Attempt {
    Maze maze;
    Route route;
    int miss;  ///< In marks of the scale.
};

}  // namespace

void adjust_difficulty(Maze& maze, int level, Random& random, Progress& progress) {
    constexpr int most_failures = 100;
    const std::uint32_t tries = tries_for(maze.grid.cell_count());
    progress.begin(tries);
    Progress subtask = progress.subtask();

    const GoalDirection goal_direction{maze, subtask};
    const DifficultyScale scale{maze, goal_direction};
    const auto evaluate = [&](Maze tried) {
        Attempt attempt{std::move(tried), {}, 0};
        attempt.route = solve(attempt.maze, subtask);
        if (attempt.route.empty()) return attempt;

        const std::uint64_t effort = expected_steps_of(
            attempt.maze, attempt.route, branches_of(attempt.maze, attempt.route, subtask),
            goal_direction, subtask);
        attempt.miss = std::abs(scale.mark_of(effort) - DifficultyScale::middle_of(level));
        return attempt;
    };

    const Attempt first = evaluate(maze);
    Attempt latest = first;
    int least_miss = first.miss;
    int failures = 0;
    for (std::uint32_t i = 0; i < tries && least_miss > close_enough(i); ++i) {
        progress.advance();
        if (++failures > most_failures) {
            latest = first;  // No single change helps from here, so accept a worse one to escape.
            failures = 0;
        }
        Maze trial = latest.maze;
        if (!reroute(trial, latest.route, random, subtask)) continue;
        Attempt attempt = evaluate(std::move(trial));
        if (attempt.miss >= latest.miss) continue;

        latest = std::move(attempt);
        failures = 0;
        if (latest.miss < least_miss) {
            least_miss = latest.miss;
            maze = latest.maze;
        }
    }
}

BitSet walls_that_keep_effort(const Maze& maze, Progress& progress) {
    BitSet on_route;
    for (const Cell cell : solve(maze, progress)) on_route.insert(cell);

    progress.begin(std::uint64_t{maze.grid.cell_count()} * 2);
    DisjointSets branches{maze.grid.cell_count(), progress};
    for_each_edge(maze, progress, [&](Cell cell, Link link) {
        if (on_route.contains(cell) || on_route.contains(link.to)) return;
        if (maze.is_open(link)) branches.join(cell, link.to);
    });

    BitSet kept = maze.drawn;
    for_each_edge(maze, progress, [&](Cell cell, Link link) {
        if (branches.find(cell) != branches.find(link.to)) kept.insert(link.edge);
    });
    return kept;
}

}  // namespace smartmaze
