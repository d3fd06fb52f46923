#include "view/canvas/first_person/renderer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/generate/generate.hpp"
#include "tests/model/topology/grids.hpp"
#include "tests/support/fixtures.hpp"
#include "view/canvas/first_person/ray_caster.hpp"

namespace smartmaze::test {
namespace {

std::vector<Colour> view_of(const Maze& maze, Eye eye, const Overlays& overlays = {}) {
    Raster raster{96, 54, {}};
    paint_first_person(raster, maze, {}, eye, overlays);

    std::vector<Colour> pixels;
    for (int y = 0; y < raster.height(); ++y) {
        std::ranges::copy(raster.row(y), std::back_inserter(pixels));
    }
    return pixels;
}

}  // namespace

TEST_CASE("every ray ends at a wall, and none passes through one") {
    const Maze maze = generate(Maze{GENERATE(from_range(grids_of_every_kind()))}, {});
    for (Cell cell = 0; cell < maze.grid.cell_count(); cell += 7) {
        const Position origin = maze.grid.centre(cell);
        RayCaster caster{maze, origin};
        // These run straight at corners too.
        for (int bearing = 0; bearing < 360; bearing += 15) {
            const Position ray = unit_towards(bearing);
            const auto hit = caster.cast(ray, 100);
            REQUIRE((hit && dot(hit->normal, ray) <= 0));

            Cell here = cell;
            for (int step = 0; step * 0.03 < hit->distance; ++step) {
                const Cell next = maze.grid.cell_under(origin + ray * (step * 0.03)).value();
                REQUIRE((next == here || maze.exits(here).to(next)));
                here = next;
            }
        }
    }
}

TEST_CASE("a sprite shows down a corridor, but not behind a wall or behind the eye") {
    Maze maze{square(4, 1)};
    maze.passages.insert(Square::right_of(0));
    maze.passages.insert(Square::right_of(1));
    const Eye eye{{1.5, 0.5}, 90};

    for (const auto kind : {Sprite::Kind::goal, Sprite::Kind::ball, Sprite::Kind::walker,
                            Sprite::Kind::star, Sprite::Kind::pursuer, Sprite::Kind::ghost}) {
        const auto shows_at = [&](double x) {
            const Overlays overlays{.sprites = {{{x, 0.5}, kind, Colour::of(0xFF00FF)}}};
            return view_of(maze, eye, overlays) != view_of(maze, eye);
        };
        CHECK(shows_at(2.5));
        CHECK_FALSE(shows_at(3.5));
        CHECK_FALSE(shows_at(0.5));
    }
}

TEST_CASE("the trail, the solution, stairs up and stairs down each look different") {
    Maze maze{*Grid::make(Shape::square, 2, 1, 3)};
    const Cell ahead = *maze.cell_at({2, 1, 2});
    const Links links = maze.grid.links(ahead);
    maze.passages.insert(links.towards(Direction::left)->edge);
    const Eye eye{maze.grid.centre(ahead - 1), 90};
    const EdgeTest is_open = [&](Edge edge) { return maze.passages.contains(edge); };

    std::vector views{view_of(maze, eye), view_of(maze, eye, {.trail = is_open}),
                      view_of(maze, eye, {.solution = is_open})};
    for (const Direction stairs : {Direction::stairs_up, Direction::stairs_down}) {
        Maze with_stairs = maze;
        with_stairs.passages.insert(links.towards(stairs)->edge);
        views.push_back(view_of(with_stairs, eye));
    }
    for (const auto& view : views) CHECK(std::ranges::count(views, view) == 1);
}

TEST_CASE("fog ends a ray in a corridor of any length") {
    Maze maze{square(5000, 1)};
    for (Cell cell = 0; cell < 4999; ++cell) maze.passages.insert(Square::right_of(cell));

    RayCaster caster{maze, {0.5, 0.5}};
    CHECK_FALSE(caster.cast({1, 0}, 14));
    CHECK(caster.cells_seen().size() < 20);
}

}  // namespace smartmaze::test
