#include "model/topology/grid.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <set>

#include "tests/model/topology/grids.hpp"
#include "view/canvas/mouse_input.hpp"

namespace smartmaze::test {

TEST_CASE("each side parts its cell from the neighbour that it names, and a click there finds it") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        REQUIRE(grid.cell_under(grid.centre(cell)) == cell);
        for (const Side& side : grid.sides(cell)) {
            const auto beyond = side.link ? std::optional{side.link->to} : std::nullopt;
            for (const double share : {0.1, 0.9}) {
                const Position step = right_of(side.heading_at(share)) * 0.01;
                REQUIRE(grid.cell_under(side.at(share) + step) == cell);
                REQUIRE(grid.cell_under(side.at(share) - step) == beyond);
            }
            const auto wall = click_at(grid, side.middle() + side.inward() * 0.1).value().wall;
            REQUIRE((wall ? std::optional{wall->to} : std::nullopt) == beyond);
        }
    }
}

TEST_CASE("the cells in an area are all found, once each") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    for (const Position share : {Position{0, 0}, {0.5, 0.1}, {0.5, 0.5}, {0.2, 0.6}, {0.9, 0.8}}) {
        const Position middle{grid.extent().x * share.x, grid.extent().y * share.y};
        std::set<Cell> found;
        grid.for_each_cell_in({middle - Position{2, 2}, middle + Position{2, 2}},
                              [&](Cell cell) { REQUIRE(found.insert(cell).second); });

        for (int x = -9; x <= 9; ++x) {
            for (int y = -9; y <= 9; ++y) {
                const auto cell = grid.cell_under(middle + Position{x * 0.22, y * 0.22});
                REQUIRE((!cell || found.contains(*cell)));
            }
        }
    }
}

TEST_CASE("an area of a huge maze costs no more than its own cells") {
    for (const Shape shape : {Shape::hexagon, Shape::triangle, Shape::circle}) {
        const Grid grid = *Grid::make(shape, 4000, 4000, 2);
        const Position middle = grid.centre(grid.cell_count() / 3);
        int count = 0;
        grid.for_each_cell_in({middle, middle + Position{20, 20}}, [&](Cell) { ++count; });
        CHECK((count > 250 && count < 1200));
    }
}

TEST_CASE("a drag joins cell to cell on every shape, and takes no stairs") {
    const Grid grid = GENERATE(from_range(grids_of_every_kind()));
    const Cell last = grid.cell_count() - 1;
    const auto path = PenDrag{grid, grid.centre(0), false}.move_to(grid.centre(last));
    for (const DragPen& step : path) REQUIRE_FALSE(is_stairs(step.link.direction));

    if (grid.floors() > 1) {
        CHECK(click_on_stairs(grid, grid.centre(0))->wall->direction == Direction::stairs_up);
        CHECK(click_on_stairs(grid, grid.centre(last))->wall->direction == Direction::stairs_down);
        return;
    }
    Cell pen = 0;
    for (const DragPen& step : path) REQUIRE(std::exchange(pen, step.link.to) == step.from);
    CHECK(pen == last);
}

}  // namespace smartmaze::test
