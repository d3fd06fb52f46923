#pragma once

#include <span>
#include "model/play/run.hpp"

/// Questions about a walker's surroundings. None of them changes anything.
namespace smartmaze {

/// Whether a path goes under a bridge.
bool has_tunnel(const Grid& grid, std::span<const Cell> path);

/// How many cells lie straight on before a wall, past any junctions, counting no more than `most`.
std::size_t corridor_length(const Maze& maze, Cell from, Direction direction,
                            std::size_t most = SIZE_MAX);

/// What lies straight on through an exit, as far as the first thing that is worth stopping for.
struct Sight {
    enum class Kind { wall, goal, ball, piece, junction, corner, dead_end, fog };

    Kind kind;
    std::size_t cells = 0;
    Cell cell = 0;
    Direction onward{};  ///< The way on from a corner.
};
Sight look_along(const Maze& maze, const Run& run, Cell from, Direction direction);

/// The exits of the walker's cell: the untried ones, then the others, and last the one that leads
/// to the cell that it came from.
Links exits_by_news(const Maze& maze, const Walker& walker, std::optional<Cell> came_from);

/// Those of some exits of a cell that no piece blocks.
Links passable(const Maze& maze, const Run& run, Cell cell, const Links& exits);

/// The pieces that the exits of a cell lead to, with each exit. Ice is left out for one who is on
/// ice.
std::vector<std::pair<Link, Piece>> pieces_beside(const Maze& maze, const Run& run, Cell cell);

/// The next step on a route from the start to a goal, for a walker from either end. None if the
/// cell is not on the route, or is where it ends.
std::optional<Direction> next_on_route(const Maze& maze, std::span<const Cell> route, End walker,
                                       Cell cell);

/// The exits of a cell that lead where the walker has not been.
Links untried_exits(const Maze& maze, const Walker& walker, Cell cell);

/// The other places where the walker left an exit untried, the latest first.
std::vector<Cell> cells_with_untried_exits(const Maze& maze, const Walker& walker,
                                           std::size_t most);

/// The cells that a walker is trying to reach.
std::vector<Cell> destinations(const Maze& maze, End walker);

/// The destination that is nearest to a cell as the crow flies.
Cell closest_destination(const Maze& maze, End walker, Cell from);

/// The ball that is nearest to a cell as the crow flies, of those that are still there.
std::optional<Cell> nearest_ball(const Maze& maze, const Run& run, Cell from);

/// The nearest ball, if it is close enough to be heard without asking.
std::optional<Cell> ball_in_earshot(const Maze& maze, const Run& run, Cell from);

/// The steps to a cell that lies straight on or along a corridor from here; none if it does not.
std::vector<Direction> corridor_to(const Maze& maze, Cell from, Cell to);

/// The exits of the walker's cell as the relative scheme offers them: from its left round to its
/// right, and last the way behind it.
std::vector<Direction> exits_from_left(const Maze& maze, const Walker& walker);

/// The exit to offer first: untried if there is one, and as nearly straight on as can be.
std::optional<Direction> likeliest_exit(const Maze& maze, const Walker& walker);

/// How far a walker facing one way must turn to face another: -179 (left) to 180 (behind).
int turn_between(Bearing facing, Bearing wanted);

}  // namespace smartmaze
