#include "model/play/hearing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "model/play/walker_queries.hpp"

namespace smartmaze {
namespace {

/// How far a sound carries, in steps, and how many more each junction on the way counts for.
struct Earshot {
    int range;
    int junction_cost;
};

struct SoundPath {
    Cell cell;
    Direction first_way;
    int length;
};

/// The other cells within earshot, the nearest first, by Dijkstra's algorithm.
std::vector<SoundPath> sound_paths(const Maze& maze, Cell from, Earshot earshot) {
    std::multimap<int, SoundPath> frontier;
    for (const Link exit : maze.exits(from)) frontier.insert({1, {exit.to, exit.direction, 1}});

    std::vector<SoundPath> paths;
    std::set<Cell> reached{from};
    while (!frontier.empty() && frontier.begin()->first <= earshot.range) {
        const SoundPath path = frontier.extract(frontier.begin()).mapped();
        if (!reached.insert(path.cell).second) continue;

        paths.push_back(path);
        const Links exits = maze.exits(path.cell);
        const int length = path.length + 1 + (exits.size() > 2 ? earshot.junction_cost : 0);
        for (const Link exit : exits) frontier.insert({length, {exit.to, path.first_way, length}});
    }
    return paths;
}

}  // namespace

std::vector<Heard> heard_from(const Maze& maze, const Run& run, End walker, Cell cell) {
    std::vector<Heard> heard;
    const auto listen = [&](Heard::Source source, Earshot earshot, int most, auto is_at) {
        for (const SoundPath& path : sound_paths(maze, cell, earshot)) {
            if (!is_at(path.cell)) continue;
            heard.push_back({source, path.first_way, 1 - (path.length - 1.0) / earshot.range});
            if (--most == 0) return;
        }
    };

    const bool is_for_two = maze.is_for_two();
    // In a tiny maze, eight steps could be the whole way.
    const int goal_range = static_cast<int>(std::clamp<Cell>(maze.grid.cell_count() / 5, 1, 8));
    listen(Heard::Source::goal, {goal_range, 3}, 1, [&](Cell other) {
        if (is_for_two) return other == run.puzzle().cell_of(smartmaze::other(walker));
        return walker == End::start ? maze.is_goal(other) : other == maze.start;
    });
    listen(Heard::Source::ball, {7, 3}, 2, [&](Cell other) {
        return std::ranges::any_of(run.setup().balls, [&](Ball ball) {
            return ball.cell == other && !run.is_collected(ball);
        });
    });
    if (run.pursuer()) {
        listen(Heard::Source::pursuer, {14, 0}, 1,
               [&](Cell other) { return other == run.pursuer()->cell(); });
    }
    if (maze.pieces.empty()) return heard;

    listen(Heard::Source::pursuer, {14, 0}, 1,
           [&](Cell other) { return other == run.puzzle().minotaur; });
    listen(Heard::Source::key, {7, 3}, 1, [&](Cell other) {
        const auto piece = piece_now(maze, run.puzzle(), other);
        return piece && piece->kind == PieceKind::key;
    });
    return heard;
}

Space space_around(const Maze& maze, Cell cell) {
    constexpr std::size_t longest_echo = 16;
    Space space;
    for (const Link exit : maze.exits(cell)) {
        if (is_stairs(exit.direction)) continue;
        space.corridor =
            std::max(space.corridor, corridor_length(maze, cell, exit.direction, longest_echo));
    }

    // Joined cells need one passage fewer than their number. Each further one closes a loop.
    std::set<Cell> nearby{cell};
    for (const SoundPath& path : sound_paths(maze, cell, {3, 0})) nearby.insert(path.cell);
    std::set<Edge> passages;
    for (const Cell each : nearby) {
        for (const Link exit : maze.exits(each)) {
            if (nearby.contains(exit.to)) passages.insert(exit.edge);
        }
    }
    space.room = passages.size() + 1 - nearby.size();
    return space;
}

}  // namespace smartmaze
