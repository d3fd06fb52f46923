#include "model/play/run_setup.hpp"

#include <algorithm>
#include <unordered_set>

namespace smartmaze {
namespace {

/// One in a maze of 6 by 6, and one more for every two cells of width.
std::size_t balls_for(std::size_t cells) {
    std::size_t count = 0;
    while (count < Ball::most_in_a_maze && (2 * count + 6) * (2 * count + 6) <= cells) ++count;
    return count;
}

/// A ball would hide a goal's mark, that of stairs, or a piece.
bool is_free(const Maze& maze, Cell cell) {
    return !maze.is_goal(cell) && !maze.pieces.contains(cell) &&
           std::ranges::none_of(maze.exits(cell), is_stairs, &Link::direction);
}

/// Wanders away from a cell of the route, for as long as it finds cells that are not taken.
Ball off_the_route(const Maze& maze, Cell from, BitSet& taken, Random& random) {
    const std::size_t length = 2 + random.below(Ball::longest_detour - 1);
    Ball ball{from};
    for (; ball.detour < length; ++ball.detour) {
        Links ways;
        for (const Link exit : maze.exits(ball.cell)) {
            if (!taken.contains(exit.to) && is_free(maze, exit.to)) ways.push_back(exit);
        }
        if (ways.empty()) break;

        ball.cell = ways[random.below(ways.size())].to;
        taken.insert(ball.cell);
    }
    return ball;
}

/// Each ball has a stretch of the route to itself. Every other one lies in the next side
/// passage, if there is any.
std::vector<Ball> place_balls(const Maze& maze, const Route& route, Seed seed) {
    if (route.size() < 3) return {};

    const std::size_t between_ends = route.size() - 2;
    const std::size_t count =
        std::min(balls_for(maze.grid.cell_count() - maze.cut.size()), between_ends);
    BitSet taken;
    for (const Cell cell : route) taken.insert(cell);

    Random random{seed};
    std::vector<Ball> balls;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t first = 1 + between_ends * i / count;
        const std::size_t length = 1 + between_ends * (i + 1) / count - first;
        std::size_t chosen = random.below(length);
        for (std::size_t tried = 0; tried < length && !is_free(maze, route[first + chosen]);
             ++tried)
            chosen = (chosen + 1) % length;

        balls.push_back({route[first + chosen]});
        for (std::size_t tried = 0; i % 2 == 1 && tried < between_ends; ++tried) {
            const Ball aside = off_the_route(
                maze, route[1 + (first + chosen + tried) % between_ends], taken, random);
            if (aside.detour == 0) continue;

            balls.back() = aside;
            break;
        }
    }
    return balls;
}

/// A route among pieces may come back on itself. This has each of its free cells once, between its
/// ends.
Route without_repeats(const Maze& maze, const Route& route) {
    Route cells{maze.start};
    BitSet listed;
    listed.insert(maze.start);
    for (const Cell cell : route) {
        if (!listed.contains(cell) && is_free(maze, cell)) cells.push_back(cell);
        listed.insert(cell);
    }
    cells.push_back(maze.goals.front());
    return cells;
}

}  // namespace

std::optional<Millis> RunSetup::limit() const {
    constexpr std::array factors{1, 2, 5, 10};
    if (base_time_limit == Millis{0} || time_limit_scale == TimeLimitScale::no_limit)
        return std::nullopt;
    return base_time_limit * factors.at(static_cast<std::size_t>(time_limit_scale));
}

std::vector<Cell> RunSetup::ball_cells() const {
    std::vector<Cell> cells(balls.size());
    std::ranges::transform(balls, cells.begin(), &Ball::cell);
    return cells;
}

RunSetup make_run_setup(const Maze& maze, const Route& route, RunOptions options, Seed seed) {
    using namespace std::chrono_literals;

    const bool has_pieces = !maze.pieces.empty();
    RunSetup setup{route.empty() || has_pieces ? maze.goals.front() : route.back(),
                   std::move(options),
                   place_balls(maze, has_pieces ? without_repeats(maze, route) : route, seed)};
    if (setup.options.mode == Mode::clock || setup.options.mode == Mode::chase) {
        // Time to walk the route, and time for the wrong turnings that the rest of the maze holds.
        const auto moves = static_cast<std::int64_t>(moves_in(route).value_or(0));
        const auto cells = static_cast<std::int64_t>(maze.grid.cell_count() - maze.cut.size());
        setup.base_time_limit = 5s * ((15s + 500ms * moves + 150ms * cells) / 5s);
    }
    return setup;
}

}  // namespace smartmaze
