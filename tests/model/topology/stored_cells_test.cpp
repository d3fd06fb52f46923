#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <set>
#include "model/formats/json/smaze.hpp"
#include "model/limits.hpp"
#include "model/play/arrow_choice.hpp"
#include "model/share/share_code.hpp"
#include "model/solve/flood_fill.hpp"
#include "model/solve/maze_stats.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/sample_grids.hpp"

namespace smartmaze::test {

TEST_CASE("each link of stored cells has its own word, and the way back has the opposite one") {
    const Grid grid = GENERATE(from_range(mazes_of_stored_cells(1))).grid;
    std::map<Edge, int> uses;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        REQUIRE(grid.cell_at(grid.point(cell)) == cell);
        REQUIRE(grid.cell_under(grid.centre(cell)) == cell);
        std::set<Bearing> bearings;
        for (const Link link : grid.links(cell)) {
            ++uses[link.edge];
            if (is_stairs(link.direction)) continue;
            const Bearing bearing = grid.bearing(cell, link.direction);
            REQUIRE(bearings.insert(bearing).second);
            REQUIRE(grid.bearing(link.to, grid.links(link.to).to(cell).value().direction) ==
                    (bearing + 180) % 360);
            REQUIRE(dot(unit(grid.displacement(cell, link.to)), unit_towards(bearing)) > 0.7);
        }
    }
    CHECK(std::ranges::all_of(uses, [](auto use) { return use.second == 2; }));
}

TEST_CASE("a bent side parts an organic cell from its neighbour, inside the grid's extent") {
    const Grid grid = *Grid::make(Shape::organic, 12, 9);
    std::size_t bent = 0;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        for (const Side& side : grid.sides(cell)) {
            const Position middle = side.middle();
            REQUIRE((middle.x > 0 && middle.y > 0 && middle.x < grid.extent().x &&
                     middle.y < grid.extent().y));
            if (!side.link) continue;
            bent += side.is_straight() ? 0U : 1U;
            REQUIRE(grid.cell_under(middle + side.inward() * 0.01) == cell);
            REQUIRE(grid.cell_under(middle - side.inward() * 0.01) == side.link->to);
        }
    }
    CHECK(bent > std::size_t{grid.cell_count()} * 3);
}

TEST_CASE("organic cells of every small size are linked into one") {
    for (int columns = 2; columns <= 16; ++columns) {
        for (int rows = 2; rows <= 16; ++rows) {
            const Grid grid = *Grid::make(Shape::organic, columns, rows);
            BitSet reached;
            REQUIRE(flood(grid, 0, reached, Progress::none(), [](Link) { return true; }) ==
                    grid.cell_count());
        }
    }
    CHECK(Grid::make(Shape::organic, 1, 9).error().code == ErrorCode::bad_organic_size);
    CHECK(Grid::make(Shape::organic, 2, limits::organic_side + 1).error().code ==
          ErrorCode::bad_organic_size);
    CHECK(Grid::make(Shape::organic, limits::stored_cells / 200 + 1, 200).error().code ==
          ErrorCode::too_many_cells);
}

TEST_CASE("the four arrows reach every set of compass ways and stairs, in two presses at most") {
    for (unsigned set = 1; set < 1U << 9; ++set) {
        Links ways;
        for (std::size_t i = 0; i < 8; ++i) {
            if ((set >> i & 1) != 0 && ways.size() < StoredCell::most_links)
                ways.push_back({compass_directions.at(i), 0, 0});
        }
        if (set >> 8 != 0) ways.push_back({Direction::stairs_up, 0, 0});

        std::set<Direction> reached;
        for (const Bearing arrow : {0, 90, 180, 270}) {
            ArrowChoice choice =
                arrow_choice_for(*Grid::make(Shape::organic, 2, 2), 0, ways, arrow, false);
            if (choice.branches.empty()) choice = slanting_choice_for(ways, arrow);
            for (const auto [key, way] : choice.branches)
                reached.insert(choice.way_for(key).value());
        }
        CAPTURE(set);
        REQUIRE(reached.size() == ways.size());
    }
}

TEST_CASE("every algorithm that needs no rows makes a perfect maze on traced cells") {
    const Maze traced = traced_maze(7, 2);
    for (const AlgorithmSpec& spec : algorithm_specs) {
        REQUIRE(check_recipe(traced.grid, {spec.id}).has_value() == spec.needs_rows);
        if (spec.needs_rows) continue;
        const MazeStats stats = maze_stats(generate(traced, {spec.id, 3}));
        CHECK(stats.regions == 1);
        CHECK((spec.id == Algorithm::simple || stats.passages + 1 == stats.cells));
    }
}

TEST_CASE("a weave by any algorithm is a perfect maze, whose tunnels go under its bridges") {
    for (const AlgorithmSpec& spec : algorithm_specs) {
        Maze sheet{*Grid::make(Shape::square, 14, 11)};
        sheet.cut.insert(40);
        const Maze maze =
            generate(sheet, {.algorithm = spec.id, .seed = 5, .difficulty = 3, .weave = 60});
        const MazeStats stats = maze_stats(maze);
        CHECK(stats.regions == 1);
        CHECK((spec.id == Algorithm::simple || stats.passages + 1 == stats.cells));
        CHECK(maze.grid.shape() == Shape::square);
        CHECK(maze.drawn.empty());
        REQUIRE(maze.grid.crossings().size() > 10);

        for (const auto& [bridge, axis] : maze.grid.crossings()) {
            const Cell step = axis == BridgeAxis::across ? 14 : 1;
            REQUIRE(maze.exits(bridge).size() == 2);
            REQUIRE(maze.exits(bridge - step).to(bridge + step));
            REQUIRE(maze.grid.bridge_over(bridge - step, bridge + step) == bridge);
        }
        CHECK(generate(maze, {spec.id, 5}) == generate(sheet, {spec.id, 5}));
    }
    CHECK(check_recipe(*Grid::make(Shape::hexagon, 5, 5), {.weave = 1})->code ==
          ErrorCode::cannot_weave);
    CHECK(check_recipe(*Grid::make(Shape::square, 5, 5, 2), {.weave = 1})->code ==
          ErrorCode::cannot_weave);
}

TEST_CASE("stored cells are saved whole, as version 2") {
    const Maze maze = GENERATE(from_range(mazes_of_stored_cells(4)));
    const std::string text = write_smaze(Document{maze});
    CHECK(text.find("\"version\": 2") != std::string::npos);
    CHECK(opened(read_smaze(text)).maze == maze);
}

TEST_CASE("traced cells and crossings that do not fit together are refused with their key") {
    const std::string traced = write_smaze(Document{traced_maze(3, 1)});
    const std::size_t first_cell = traced.find('"', traced.find('[', traced.find("\"cells\"")));
    const std::size_t length = traced.find('"', first_cell + 1) - first_cell - 1;
    for (const char* const cell :
         {"", "5,5", "9,9 1,1 20,1 20,20", "9,9 1,1,999,0 20,1 20,20", "9,9 1,1,1,8 x"})
        CHECK(error_of(read_smaze(std::string{traced}.replace(first_cell + 1, length, cell)))
                  .key.starts_with("maze.cells"));

    const std::string woven = write_smaze(Document{woven_maze(6, 6, 1)});
    const std::string on_border =
        replaced(woven, "\"crossings\": [", R"("crossings": [{"at": [1,3], "bridge": "down"},)");
    CHECK(error_of(read_smaze(on_border)).key == "maze.crossings[0]");
}

TEST_CASE("organic and woven mazes have share codes, and traced ones none") {
    for (const auto& [shape, weave] : {std::pair{Shape::organic, 0}, {Shape::square, 35}}) {
        const Recipe recipe{.seed = 99, .weave = weave};
        Document document{generate(Maze{*Grid::make(shape, 9, 8)}, recipe)};
        document.recipe = recipe;
        const auto read =
            read_share_code(write_share_code(maze_spec_of(document, Progress::none()).value()));
        REQUIRE(read);
        CHECK(generate(Maze{read->grid}, read->recipe) == document.maze);
    }
    Document traced{generate(traced_maze(4, 1), {})};
    traced.recipe = Recipe{};
    CHECK_FALSE(maze_spec_of(traced, Progress::none()));
}

}  // namespace smartmaze::test
