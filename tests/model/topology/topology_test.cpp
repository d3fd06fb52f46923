#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <map>
#include <set>

#include "model/limits.hpp"
#include "model/maze.hpp"
#include "model/solve/flood_fill.hpp"
#include "tests/model/topology/grids.hpp"

namespace smartmaze::test {
namespace {

void check_links(const Grid& grid, Cell cell) {
    REQUIRE(grid.cell_at(grid.point(cell)) == cell);
    std::set<Direction> directions;
    for (const Link link : grid.links(cell)) {
        const auto back = grid.links(link.to).to(cell);
        REQUIRE((back && back->edge == link.edge));
        REQUIRE(directions.insert(link.direction).second);

        const Cell owner = link.edge / grid.edges_per_cell;
        REQUIRE((owner == cell || owner == link.to));
        REQUIRE(is_stairs(link.direction) == (grid.point(link.to).floor != grid.point(cell).floor));
    }
}

}  // namespace

TEST_CASE("every link has its own direction, and an edge that only its way back shares") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    std::map<Edge, int> uses;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        check_links(grid, cell);
        for (const Link link : grid.links(cell)) ++uses[link.edge];
    }
    CHECK(std::ranges::all_of(uses, [](auto use) { return use.second == 2; }));

    BitSet reached;
    CHECK(flood(grid, 0, reached, Progress::none(), [](Link) { return true; }) ==
          grid.cell_count());
}

TEST_CASE("a neighbour lies about one cell width away, at about its bearing") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        for (const Link link : grid.links(cell)) {
            if (is_stairs(link.direction)) continue;
            const Position way = grid.centre(link.to) - grid.centre(cell);
            const double length = std::hypot(way.x, way.y);
            const double angle = grid.bearing(cell, link.direction) * std::numbers::pi / 180;
            REQUIRE((length > 0.8 && length < 1.6));
            REQUIRE((way.x * std::sin(angle) - way.y * std::cos(angle)) / length > 0.85);
        }
    }
}

TEST_CASE("the arrows reach every level link, two at most to an arrow, the left one first") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const Links links = grid.links(cell);
        auto reached = std::ranges::count_if(links, is_stairs, &Link::direction);
        for (const Bearing arrow : {0, 90, 180, 270}) {
            const Links meant = links.by_arrow(arrow);
            reached += std::ssize(meant);
            REQUIRE(arrow_of(grid.direction_towards(cell, arrow)) == arrow);
            REQUIRE(meant.size() <= (arrow % 180 == 0 ? 2U : 1U));
            if (meant.size() == 2) REQUIRE(bearing_at_top(meant[0].direction) > 180);
        }
        REQUIRE(reached == std::ssize(links));
    }
}

TEST_CASE("a dash outward carries on through the one open half of a split") {
    Maze maze{*Grid::make(Shape::circle, 4, 4)};
    const Cell cell = *maze.cell_at({1, 2});
    const Links out = maze.grid.links(cell).by_arrow(0);

    maze.passages.insert(out[1].edge);
    CHECK(maze.exits(cell).onward(Direction::outward).value().to == *maze.cell_at({2, 3}));
    maze.passages.insert(out[0].edge);
    CHECK_FALSE(maze.exits(cell).onward(Direction::outward));
}

TEST_CASE("walking through a circle's centre keeps the heading") {
    const Grid grid = *Grid::make(Shape::circle, 3, 3);
    for (const Link out : grid.links(0)) {
        CHECK(grid.facing_after(0, out, {}) == Direction::outward);
        const Link in = *grid.links(out.to).to(0);
        CHECK(grid.bearing(0, grid.facing_after(out.to, in, {})) ==
              grid.bearing(out.to, in.direction));
    }
}

TEST_CASE("rings split as they widen, out to the largest circle") {
    const Grid grid = *Grid::make(Shape::circle, 0, 6000);
    std::vector<int> lengths;
    for (int y = 1; y <= 8; ++y) lengths.push_back(grid.row_length(y));
    CHECK(lengths == std::vector{1, 6, 12, 24, 24, 24, 48, 48});

    for (int y = 1; y <= grid.height(); ++y) {
        check_links(grid, *grid.cell_at({1, y}));
        check_links(grid, *grid.cell_at({grid.row_length(y), y}));
    }
}

TEST_CASE("a size that cannot be is refused with its cause") {
    CHECK(Grid::make(Shape::circle, 1, 1).error().code == ErrorCode::too_few_rings);
    CHECK(Grid::make(Shape::circle, 1, 7000).error().code == ErrorCode::too_many_rings);
    CHECK(Grid::make(Shape::circle, 1, 1LL << 40).error().code == ErrorCode::too_many_rings);
    CHECK(Grid::make(Shape::triangle, 1, 3).error().code == ErrorCode::triangles_apart);
    CHECK(Grid::make(Shape::square, 5, 5, 0).error().code == ErrorCode::floors_out_of_range);
    CHECK(Grid::make(Shape::square, 5, 5, limits::floors + 1).error().code ==
          ErrorCode::floors_out_of_range);
    CHECK(Grid::make(Shape::hexagon, 10'000, 5001, 2).error().code == ErrorCode::too_many_floors);
    CHECK(Grid::make(Shape::hexagon, 10'000, 5000, 2));
}

TEST_CASE("a circle runs from its rim to its centre, and says why a point is not in it") {
    const Maze maze{*Grid::make(Shape::circle, 3, 3, 2)};
    CHECK(maze.grid.point(maze.start) == Point{1, 3, 1});
    CHECK(maze.grid.point(maze.goals.front()) == Point{1, 1, 2});

    CHECK(maze.cell_at({1, 4}).error().code == ErrorCode::no_such_ring);
    CHECK(maze.cell_at({7, 2}).error().code == ErrorCode::outside_ring);
    CHECK(maze.cell_at({1, 1, 3}).error().code == ErrorCode::no_such_floor);
}

}  // namespace smartmaze::test
