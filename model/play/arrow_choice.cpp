#include "model/play/arrow_choice.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/play/walker_queries.hpp"

namespace smartmaze {
namespace {

/// The one or two level ways that point most nearly along the arrow, the left or upper one first.
Links on_screen(const Grid& grid, Cell cell, const Links& ways, Bearing arrow) {
    std::vector<Link> along;
    for (const Link way : ways) {
        const int turn = turn_between(arrow, grid.bearing(cell, way.direction));
        if (!is_stairs(way.direction) && std::abs(turn) <= 45) along.push_back(way);
    }
    std::ranges::sort(along, {}, [&](Link way) { return grid.centre(way.to).x; });

    Links meant;
    for (std::size_t i = 0; i < std::min<std::size_t>(along.size(), 2); ++i)
        meant.push_back(along[i]);
    return meant;
}

/// Where a way lies straight along the arrow, a slanting one is left to the arrow that it leans
/// towards, if that has no way of its own.
Links along_arrow(const Links& ways, Bearing arrow) {
    const Links all = ways.by_arrow(arrow);
    if (!ways.towards(compass_directions.at(eighth_of(arrow)))) return all;

    Links meant;
    for (const Link way : all) {
        const int lean = lean_of(way.direction);
        if (lean == 0 || ways.towards(lean < 0 ? Direction::left : Direction::right))
            meant.push_back(way);
    }
    return meant;
}

}  // namespace

std::optional<Direction> ArrowChoice::way_for(Bearing arrow) const {
    const auto branch = std::ranges::find(branches, arrow, &Branch::arrow);
    return branch == branches.end() ? std::nullopt : std::optional{branch->way};
}

ArrowChoice arrow_choice_for(const Grid& grid, Cell cell, const Links& ways, Bearing arrow,
                             bool by_the_screen) {
    const Links level =
        by_the_screen ? on_screen(grid, cell, ways, arrow) : along_arrow(ways, arrow);

    ArrowChoice choice;
    if (level.size() == 1) choice.branches = {{arrow, level[0].direction}};
    if (level.size() == 2 && by_the_screen)
        choice.branches = {{270, level[0].direction}, {90, level[1].direction}};
    for (std::size_t i = 0; level.size() > 1 && !by_the_screen && i < level.size(); ++i) {
        const int lean = lean_of(level[i].direction);
        choice.branches.push_back({lean == 0 ? arrow : lean < 0 ? 270 : 90, level[i].direction});
    }

    const Direction stairs = arrow == 0 ? Direction::stairs_up : Direction::stairs_down;
    if (arrow % 180 == 0 && ways.towards(stairs)) {
        const Bearing key = !choice.way_for(arrow) ? arrow : level.size() == 1 ? 90 : 180 - arrow;
        choice.branches.push_back({key, stairs});
    }
    return choice;
}

ArrowChoice slanting_choice_for(const Links& ways, Bearing arrow) {
    ArrowChoice choice;
    for (const Link way : ways) {
        const int turn = turn_between(arrow, bearing_at_top(way.direction));
        if (arrow % 180 != 0 && std::abs(turn) < 90)
            choice.branches.push_back({arrow_of(way.direction).value(), way.direction});
    }
    std::ranges::sort(choice.branches, {}, &ArrowChoice::Branch::arrow);
    return choice;
}

std::optional<Direction> side_towards(const Grid& grid, Cell cell, Bearing bearing, int tolerance) {
    std::optional<Direction> nearest;
    for (const Side& side : grid.sides(cell)) {
        const int turn = std::abs(turn_between(bearing % 360, grid.bearing(cell, side.direction)));
        if (turn > tolerance) continue;
        nearest = side.direction;
        tolerance = turn;
    }
    return nearest;
}

}  // namespace smartmaze
