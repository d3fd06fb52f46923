#include "app/pictures/picture_reader.hpp"
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "app/pictures/picture_decoder.hpp"
#include "model/formats/block_grid.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/solve/maze_stats.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/photograph.hpp"
#include "tests/support/sample_grids.hpp"

namespace smartmaze::test {

namespace {

/// From the top of the border to its foot, so that both ends have gaps.
Maze maze_to_print(Shape shape, Seed seed) {
    Maze sheet{
        *Grid::make(shape, shape == Shape::triangle ? 19 : 12, shape == Shape::circle ? 7 : 11)};
    if (shape == Shape::circle)
        sheet.goals = {sheet.start + static_cast<Cell>(sheet.grid.width() / 2)};
    return generate(sheet, {seed % 2 == 0 ? Algorithm::advanced : Algorithm::kruskal, seed});
}

Result<Document> read_from(const PagePicture& picture, const PictureHints& hints = {}) {
    return read_maze_picture(picture, hints, Progress::none());
}

/// Whether each of the two routes keeps within a cell of the other.
bool has_true_route(const Document& read, const Page& page,
                    const std::function<Position(Position)>& on_page) {
    std::vector<Position> found;
    for (const Cell cell : solve(read.maze))
        found.push_back(on_page(read.to_picture.value()(read.maze.grid.centre(cell))));
    std::vector<Position> truth;
    for (const Cell cell : solve(page.maze())) truth.push_back(page.pixel_of(cell));

    const auto keeps_near = [&](const std::vector<Position>& route,
                                const std::vector<Position>& other) {
        return std::ranges::all_of(route, [&](Position place) {
            return std::ranges::any_of(other, [&](Position near) {
                return length_of(near - place) < page.cell_size() * 1.2;
            });
        });
    };
    return keeps_near(found, truth) && keeps_near(truth, found);
}

Position on_scanned_page(Position place) {
    return place * 900;
}

}  // namespace

TEST_CASE("a photo of a maze of any shape gives its route, and a wrong reading is never silent") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    int right = 0;
    for (Seed seed = 0; seed < 4; ++seed) {
        CAPTURE(shape, seed);
        Random random{seed * 8 + static_cast<Seed>(shape)};
        Page page{maze_to_print(shape, seed)};
        if (seed >= 2) page.scribble(random);
        const Photograph photo{page, random};

        const Document read = opened(read_from(photo.picture()));
        const bool is_right =
            has_true_route(read, page, [&](Position place) { return photo.on_page(place); });
        CHECK((is_right || read.is_unsure || read.ends_assumed));
        right += is_right ? 1 : 0;
        if (shape == Shape::square) CHECK(read.maze == page.maze());
    }
    CHECK(right >= 3);
}

TEST_CASE("a junction of a traced maze is one cell, and its picture is saved with it") {
    Page page{maze_to_print(Shape::hexagon, 0)};
    const Document read = opened(read_from(page.scanned()));
    REQUIRE(read.maze.grid.is_traced());
    CHECK_FALSE((read.is_unsure || read.ends_assumed));
    CHECK(has_true_route(read, page, on_scanned_page));

    const auto junctions_in = [](const Maze& maze) {
        int count = 0;
        for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell)
            count += maze.is_junction(cell) ? 1 : 0;
        return count;
    };
    CHECK(std::abs(junctions_in(read.maze) - junctions_in(page.maze())) <= 2);

    const Document saved = opened(read_smaze(write_smaze(read)));
    CHECK(saved.maze == read.maze);
    REQUIRE(saved.backdrop);
    CHECK((saved.backdrop->jpeg == read.backdrop->jpeg));
}

TEST_CASE("green and red marks are the ends, and with none they are asked for") {
    const Shape shape = GENERATE(Shape::square, Shape::hexagon);
    Maze maze = maze_to_print(shape, 3);
    maze.start = cell(maze, 9, 8);
    maze.goals = {cell(maze, 3, 4)};
    Page page{maze};
    CHECK(opened(read_from(page.scanned())).ends_assumed);

    const Position start = page.pixel_of(maze.start) * (1.0 / 900);
    const Position goal = page.pixel_of(maze.goals.front()) * (1.0 / 900);
    const Document shown = opened(read_from(page.scanned(), {start, goal}));
    CHECK_FALSE(shown.ends_assumed);
    CHECK(has_true_route(shown, page, on_scanned_page));
    CHECK(error_of(read_from(page.scanned(), {start, start})).code == ErrorCode::start_on_goal);

    page.raster().disc(on_scanned_page(start), page.cell_size() / 4, Colour::of(0x10C030));
    page.raster().disc(on_scanned_page(goal), page.cell_size() / 4, Colour::of(0xE81818));
    const Document marked = opened(read_from(page.scanned()));
    CHECK_FALSE(marked.ends_assumed);
    CHECK(length_of(marked.to_picture.value()(marked.maze.grid.centre(marked.maze.start)) - start) <
          0.04);
    CHECK(has_true_route(marked, page, on_scanned_page));
}

TEST_CASE("marks at the gaps say which is the start, and marks elsewhere leave it in doubt") {
    const auto read_with = [](Point green, Point red) {
        Page page{maze_to_print(Shape::square, 1)};
        page.raster().disc(page.pixel_of(*page.maze().cell_at(green)), 14, Colour::of(0x10C030));
        page.raster().disc(page.pixel_of(*page.maze().cell_at(red)), 14, Colour::of(0xE81818));
        return opened(read_from(page.scanned()));
    };
    const Document reversed = read_with({12, 11}, {1, 1});
    CHECK(reversed.maze.goals == std::vector<Cell>{0});
    CHECK_FALSE(reversed.ends_assumed);
    CHECK(read_with({4, 4}, {8, 7}).ends_assumed);
}

TEST_CASE("a round maze with one gap leads to its centre") {
    Page page{generate(Maze{*Grid::make(Shape::circle, 0, 7)}, {})};
    const Document read = opened(read_from(page.scanned()));
    CHECK_FALSE(read.ends_assumed);
    CHECK(has_true_route(read, page, on_scanned_page));
}

TEST_CASE("a frame round the page is no way round the maze") {
    Page page{maze_to_print(Shape::hexagon, 1)};
    const std::array<Position, 5> corners{{{40, 90}, {860, 90}, {860, 810}, {40, 810}, {40, 90}}};
    for (std::size_t i = 1; i < corners.size(); ++i)
        page.raster().line(corners.at(i - 1), corners.at(i), 5, {});
    const Document read = opened(read_from(page.scanned()));
    CHECK_FALSE(read.is_unsure);
    CHECK(has_true_route(read, page, on_scanned_page));
}

TEST_CASE("dark paths on a light ground are walked once their ends are shown") {
    Page page{maze_to_print(Shape::hexagon, 1)};
    const Maze& maze = page.maze();
    page.raster() = Raster{900, 900, Colour::of(0xB0D8F0)};
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        for (const Link exit : maze.exits(cell))
            page.raster().line(page.pixel_of(cell), page.pixel_of(exit.to), 24,
                               Colour::of(0x70451E));
    }
    const PictureHints ends{page.pixel_of(maze.start) * (1.0 / 900),
                            page.pixel_of(maze.goals.front()) * (1.0 / 900)};
    CHECK(has_true_route(opened(read_from(page.scanned(), ends)), page, on_scanned_page));
}

TEST_CASE("two mazes on a page are doubted, and a crop picks one") {
    Page left{maze_to_print(Shape::hexagon, 1)};
    Page right{maze_to_print(Shape::hexagon, 2)};
    Raster both{1800, 900, {}};
    both.paste(left.raster(), 0, 0);
    both.paste(right.raster(), 900, 0);
    const PagePicture picture = to_page_picture(both.to_picture(), Progress::none());
    CHECK(opened(read_from(picture)).is_unsure);

    const Document one = opened(read_from(picture, {.crop = {{0.5, 0}, {1, 1}}}));
    CHECK_FALSE(one.is_unsure);
    CHECK(has_true_route(one, right, [](Position place) {
        return Position{place.x * 1800 - 900, place.y * 900};
    }));
}

TEST_CASE("a weave, floors side by side and a grid with its border cut off do not pass silently") {
    const auto is_silent = [](const Result<Document>& read) { return read && !read->is_unsure; };
    for (const int weave : {3, 100}) {
        CAPTURE(weave);
        CHECK_FALSE(is_silent(read_from(
            Page{generate(Maze{square(12, 12)}, {.seed = 2, .weave = weave})}.scanned())));
    }
    CHECK_FALSE(is_silent(
        read_from(Page{generate(Maze{*Grid::make(Shape::square, 8, 8, 3)}, {})}.scanned())));

    const BlockGrid lattice =
        BlockGrid::lattice_of(generated(20, 20, {Algorithm::kruskal, 1}), Progress::none());
    Raster cropped{lattice.width() - 1, lattice.height(), Colour::of(0xFFFFFF)};
    for (int y = 0; y < cropped.height(); ++y) {
        for (int x = 0; x < cropped.width(); ++x) {
            if (lattice.is_solid(x + 1, y)) cropped.at(x, y) = {};
        }
    }
    const auto read = read_from(to_page_picture(cropped.to_picture(), Progress::none()));
    CHECK((!is_silent(read) || maze_stats(read->maze).regions == 1));
}

TEST_CASE("a page with no maze is refused, and a reading can be cancelled") {
    Random random{1};
    Raster raster{400, 300, Colour::of(0xFFFFFF)};
    for (int doodles = 0; doodles < 4; ++doodles) {
        CHECK(error_of(read_from(to_page_picture(raster.to_picture(), Progress::none()))).code ==
              ErrorCode::no_grid);
        raster.disc({1.0 * random.below(400), 1.0 * random.below(300)}, 40, {});
    }

    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(
        read_maze_picture(Page{maze_to_print(Shape::circle, 1)}.scanned(), {}, progress),
        Cancelled);
}

}  // namespace smartmaze::test
