#include "model/play/walker_queries.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {
namespace {

/// The cells straight on from a cell, up to a wall.
std::vector<Link> line_of_sight(const Maze& maze, Cell from, Direction direction,
                                std::size_t most = SIZE_MAX) {
    std::vector<Link> line;
    for (auto link = maze.exits(from).towards(direction);
         link && link->to != from && line.size() < most;
         link = maze.exits(link->to).onward(link->direction)) {
        line.push_back(*link);
    }
    return line;
}

double straight_distance(const Maze& maze, Cell from, Cell to) {
    // Anything on this floor is nearer than anything on another.
    const Position gap = maze.grid.displacement(from, to);
    const int floors = std::abs(maze.grid.point(to).floor - maze.grid.point(from).floor);
    return std::hypot(gap.x, gap.y) + floors * 1e9;
}

int turn_to(const Maze& maze, const Walker& walker, Direction direction) {
    return turn_between(maze.grid.bearing(walker.cell(), walker.facing()),
                        maze.grid.bearing(walker.cell(), direction));
}

}  // namespace

bool has_tunnel(const Grid& grid, std::span<const Cell> path) {
    return grid.is_woven() && std::ranges::adjacent_find(path, [&](Cell from, Cell to) {
                                  return grid.bridge_over(from, to).has_value();
                              }) != path.end();
}

std::size_t corridor_length(const Maze& maze, Cell from, Direction direction, std::size_t most) {
    return line_of_sight(maze, from, direction, most).size();
}

Sight look_along(const Maze& maze, const Run& run, Cell from, Direction direction) {
    using enum Sight::Kind;
    Sight sight{wall};
    for (const Link link : path_of(maze, from, {direction, Stride::dash})) {
        if (run.is_fogged(link.to)) return {fog, sight.cells, sight.cell};

        const Links exits = maze.exits(link.to);
        sight = {dead_end, sight.cells + 1, link.to};
        if (exits.size() > 2) sight.kind = junction;
        if (exits.size() == 2) {
            sight.kind = corner;
            sight.onward = exits[exits[0].edge == link.edge ? 1 : 0].direction;
        }
        const auto found = std::ranges::find(run.setup().balls, link.to, &Ball::cell);
        if (found != run.setup().balls.end() && !run.is_collected(*found)) sight.kind = ball;
        if (maze.is_goal(link.to)) sight.kind = goal;
        if (const auto there = piece_now(maze, run.puzzle(), link.to);
            there && there->kind != PieceKind::snake)
            sight.kind = piece;
        if (sight.kind == ball || sight.kind == goal || sight.kind == piece) break;
    }
    return sight;
}

Links exits_by_news(const Maze& maze, const Walker& walker, std::optional<Cell> came_from) {
    const Links exits = maze.exits(walker.cell());
    const auto rank_of = [&](Link exit) {
        return exit.to == came_from ? 2 : walker.has_visited(exit.to) ? 1 : 0;
    };
    Links sorted;
    for (const int rank : {0, 1, 2}) {
        for (const Link exit : exits) {
            if (rank_of(exit) == rank) sorted.push_back(exit);
        }
    }
    return sorted;
}

Links passable(const Maze& maze, const Run& run, Cell cell, const Links& exits) {
    Links open;
    for (const Link exit : exits) {
        if (!is_blocked(maze, run.puzzle(), cell, exit)) open.push_back(exit);
    }
    return open;
}

std::vector<std::pair<Link, Piece>> pieces_beside(const Maze& maze, const Run& run, Cell cell) {
    const Piece ice{PieceKind::ice};
    std::vector<std::pair<Link, Piece>> pieces;
    for (const Link exit : maze.exits(cell)) {
        const auto piece = piece_now(maze, run.puzzle(), exit.to);
        if (piece && !(piece == ice && maze.piece_at(cell) == ice))
            pieces.emplace_back(exit, *piece);
    }
    return pieces;
}

std::optional<Direction> next_on_route(const Maze& maze, std::span<const Cell> route, End walker,
                                       Cell cell) {
    const auto here = std::ranges::find(route, cell);
    if (here == route.end() || cell == (walker == End::start ? route.back() : route.front()))
        return std::nullopt;
    return maze.exits(cell).to(here[walker == End::start ? 1 : -1]).value().direction;
}

Links untried_exits(const Maze& maze, const Walker& walker, Cell cell) {
    Links untried;
    for (const Link exit : maze.exits(cell)) {
        if (!walker.has_visited(exit.to)) untried.push_back(exit);
    }
    return untried;
}

std::vector<Cell> cells_with_untried_exits(const Maze& maze, const Walker& walker,
                                           std::size_t most) {
    std::vector<Cell> cells;
    const auto& visited = walker.visited();
    for (auto cell = visited.rbegin(); cell != visited.rend() && cells.size() < most; ++cell) {
        if (*cell != walker.cell() && !untried_exits(maze, walker, *cell).empty())
            cells.push_back(*cell);
    }
    return cells;
}

std::vector<Cell> destinations(const Maze& maze, End walker) {
    return walker == End::start ? maze.goals : std::vector{maze.start};
}

Cell closest_destination(const Maze& maze, End walker, Cell from) {
    return std::ranges::min(destinations(maze, walker), {},
                            [&](Cell cell) { return straight_distance(maze, from, cell); });
}

std::optional<Cell> nearest_ball(const Maze& maze, const Run& run, Cell from) {
    std::optional<Cell> nearest;
    for (const Ball ball : run.setup().balls) {
        if (run.is_collected(ball)) continue;
        if (!nearest ||
            straight_distance(maze, from, ball.cell) < straight_distance(maze, from, *nearest))
            nearest = ball.cell;
    }
    return nearest;
}

std::optional<Cell> ball_in_earshot(const Maze& maze, const Run& run, Cell from) {
    const auto ball = nearest_ball(maze, run, from);
    return ball && straight_distance(maze, from, *ball) <= Ball::longest_detour ? ball
                                                                                : std::nullopt;
}

std::vector<Direction> corridor_to(const Maze& maze, Cell from, Cell to) {
    std::vector<Direction> shortest;
    for (const Link exit : maze.exits(from)) {
        for (const auto& path : {line_of_sight(maze, from, exit.direction),
                                 path_of(maze, from, {exit.direction, Stride::drift})}) {
            const auto last = std::ranges::find(path, to, &Link::to);
            if (last == path.end()) continue;

            std::vector<Direction> steps;
            for (auto link = path.begin(); link <= last; ++link) steps.push_back(link->direction);
            if (shortest.empty() || steps.size() < shortest.size()) shortest = std::move(steps);
        }
    }
    return shortest;
}

std::vector<Direction> exits_from_left(const Maze& maze, const Walker& walker) {
    std::vector<Direction> exits;
    for (const Link exit : maze.exits(walker.cell())) exits.push_back(exit.direction);
    std::ranges::stable_sort(exits, {},
                             [&](Direction exit) { return turn_to(maze, walker, exit); });
    return exits;
}

std::optional<Direction> likeliest_exit(const Maze& maze, const Walker& walker) {
    const Links exits = maze.exits(walker.cell());
    if (exits.empty()) return std::nullopt;

    const auto sort_key = [&](Link exit) {
        return std::pair{walker.has_visited(exit.to),
                         std::abs(turn_to(maze, walker, exit.direction))};
    };
    return std::ranges::min(exits, {}, sort_key).direction;
}

int turn_between(Bearing facing, Bearing wanted) {
    const int clockwise = (wanted - facing + 360) % 360;
    return clockwise > 180 ? clockwise - 360 : clockwise;
}

}  // namespace smartmaze
