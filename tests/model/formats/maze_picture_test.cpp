#include "model/formats/picture/maze_picture.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "model/formats/block_grid.hpp"
#include "model/formats/picture/outer_wall.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

template <class GreyAt>
GreyPicture picture_of(int width, int height, GreyAt grey_at) {
    GreyPicture picture{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            picture.pixels.push_back(static_cast<std::uint8_t>(grey_at(x, y)));
        }
    }
    return picture;
}

/// Sizes are in pixels.
struct Style {
    double wall;
    double room;
    int margin = 0;
    int ink = 0;
    int paper = 255;
};

/// Even blocks are as wide as a wall, and odd ones as a room.
GreyPicture drawing_of(const BlockGrid& blocks, Style style) {
    const double pitch = style.wall + style.room;
    const auto block_at = [&](int pixel) {
        const double along = pixel + 0.5 - style.margin;
        if (along < 0) return -1;
        return static_cast<int>(along / pitch) * 2 + (std::fmod(along, pitch) < style.wall ? 0 : 1);
    };
    const auto pixels_for = [&](int count) {
        int pixels = 0;
        while (block_at(pixels) < count) ++pixels;
        return pixels + style.margin;
    };
    return picture_of(pixels_for(blocks.width()), pixels_for(blocks.height()), [&](int x, int y) {
        const Point block{block_at(x), block_at(y)};
        const bool inside =
            block.x >= 0 && block.y >= 0 && block.x < blocks.width() && block.y < blocks.height();
        return inside && blocks.is_solid(block.x, block.y) ? style.ink : style.paper;
    });
}

BlockGrid lattice_of(const Maze& maze) {
    return BlockGrid::lattice_of(maze, Progress::none());
}

Document grid_in(const GreyPicture& picture) {
    const auto reading = read_square_grid(picture);
    REQUIRE(reading);
    return reading->document;
}

bool is_refused(const GreyPicture& picture) {
    return error_of(read_square_grid(picture)).code == ErrorCode::no_grid;
}

}  // namespace

TEST_CASE("a picture reads at any scale, margin and tone, with its gaps as the ends") {
    const Style style = GENERATE(Style{1, 1}, Style{2.5, 2.5, 3}, Style{7.3, 7.3, 20}, Style{1, 7},
                                 Style{1, 10.4, 5}, Style{2, 14.7, 31}, Style{9, 4, 2},
                                 Style{3, 9, 10, 90, 190}, Style{2, 10, 12, 230, 20});
    CAPTURE(style.wall, style.room, style.margin, style.ink);
    const Maze maze = generated(17, 11, {Algorithm::advanced, 5});
    BlockGrid blocks = lattice_of(maze);
    blocks.set(7, 0, false);
    blocks.set(0, 5, false);

    const Document document = grid_in(drawing_of(blocks, style));

    CHECK(same_walls(document.maze, maze));
    CHECK(document.maze.start == cell(maze, 4, 1));
    CHECK(document.maze.goals == std::vector{cell(maze, 1, 3)});
}

TEST_CASE("a room in a drawing of lines needs no post, but among blocks it changes the reading") {
    Maze maze = generated(9, 8, {});
    for (const Edge edge :
         {Square::right_of(10), Square::below(10), Square::right_of(19), Square::below(11)}) {
        maze.passages.insert(edge);
    }
    BlockGrid blocks = lattice_of(maze);
    blocks.set(4, 4, false);

    CHECK(same_walls(grid_in(drawing_of(blocks, {2, 12, 4})).maze, maze));
    for (const double block : {1.0, 4.0, 6.4}) {
        const Maze cells = grid_in(drawing_of(blocks, {block, block})).maze;
        CHECK(cells.grid == square(19, 17));
    }
}

TEST_CASE("a caption beside the maze is left out") {
    const Maze maze = generated(10, 10, {});
    GreyPicture picture = drawing_of(lattice_of(maze), {2, 10, 30});
    for (std::size_t x = 40; x < 120; x += 3) {
        picture.pixels[static_cast<std::size_t>(picture.width) * 12 + x] = 0;
    }
    CHECK(same_walls(grid_in(picture).maze, maze));
}

TEST_CASE("a picture with no square grid is refused, framed or not") {
    const int frame = GENERATE(0, 1, 4);
    CAPTURE(frame);
    const auto framed = [&](auto grey_at) {
        return picture_of(160, 160, [&](int x, int y) {
            return std::min({x, y, 159 - x, 159 - y}) < frame ? 0 : grey_at(x, y);
        });
    };
    const auto ink_if = [](bool inked) { return inked ? 0 : 255; };
    Random random{1};

    CHECK(is_refused(framed([](int, int) { return 255; })));
    CHECK(is_refused(framed([](int x, int y) { return (x + y) * 255 / 320; })));
    CHECK(is_refused(framed([&](int, int) { return static_cast<int>(random.below(256)); })));
    CHECK(is_refused(framed([&](int, int) { return ink_if(random.below(3) == 0); })));
    CHECK(is_refused(framed([&](int x, int y) { return ink_if((x + y) % 2 == 0); })));
    CHECK(is_refused(framed(
        [&](int x, int y) { return ink_if(std::fmod(std::hypot(x - 80, y - 80), 12) < 2); })));
    CHECK(is_refused(framed([&](int x, int y) {
        return ink_if(y % 14 == 0 || (y + x * 2) % 28 < 2 || (y + 1000 - x * 2) % 28 < 2);
    })));
}

TEST_CASE("a picture with nothing in it is refused") {
    CHECK(is_refused({}));
    CHECK(is_refused({2, 1, {0, 255}}));
}

TEST_CASE("reading a picture can be cancelled") {
    Progress progress;
    progress.cancel();
    const GreyPicture picture = drawing_of(lattice_of(generated(5, 5, {})), {1, 1});
    CHECK_THROWS_AS(read_square_grid(picture, progress), Cancelled);
}

TEST_CASE("a solid bar of ink is no outer wall") {
    for (const int height : {3, 4, 9}) {
        const GreyPicture picture = picture_of(60, 20, [&](int x, int y) {
            return x >= 5 && x < 55 && y >= 5 && y < 5 + height ? 0 : 255;
        });
        const Ink ink{picture, {255, 0}, half_inked};
        CHECK_FALSE(find_outer_wall(ink, Progress::none()));
        CHECK(is_refused(picture));
    }
}

}  // namespace smartmaze::test
