#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "app/storage/files.hpp"
#include "model/limits.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

namespace {

using namespace std::string_literals;

/// ImageMagick converted these from our PNG of 6 by 4 squares with seed 1. The PNG is interlaced,
/// the JPEG is CMYK, and the BMP is run-length coded.
std::string sample_picture(const std::string& name) {
    return *read_file(SMARTMAZE_SOURCE_DIR "/tests/app/pictures/files/" + name);
}

Maze maze_in_bytes(const std::string& bytes) {
    const auto picture = decode_picture(bytes);
    REQUIRE(picture);
    return opened(read_maze_picture(*picture, {}, Progress::none())).maze;
}

std::string line_of(const Side& side, const std::string& attributes) {
    const auto whole = [](double number) { return std::to_string(std::lround(number)); };
    return "<line x1='" + whole(side.from.x) + "' y1='" + whole(side.from.y) + "' x2='" +
           whole(side.to.x) + "' y2='" + whole(side.to.y) + "' " + attributes + "/>\n";
}

std::string svg_of(const Maze& maze, const std::string& head, const std::string& attributes) {
    std::string svg =
        "<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1 -1 9 7'>" +
        head;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        for (const Side& side : maze.grid.sides(cell)) {
            if (!side.link || !maze.is_open(*side.link)) svg += line_of(side, attributes);
        }
    }
    return svg + "</svg>";
}

}  // namespace

TEST_CASE("picture files of each kind open, and are refused when cut short") {
    const std::string bytes =
        sample_picture(GENERATE("maze.gif", "maze.webp", "maze-lossy.webp", "maze.tif",
                                "maze-jpeg.tif", "maze.png", "maze.jpg", "maze.bmp"));
    CHECK(maze_in_bytes(bytes) == generated(6, 4, {Algorithm::advanced, 1}));
    CHECK(error_of(decode_picture(bytes.substr(0, bytes.size() / 2))).code ==
          ErrorCode::bad_picture);
}

TEST_CASE("a TIFF in a compression that is not built in is not called damaged") {
    std::string bytes = sample_picture("maze.tif");
    const std::size_t tag = bytes.find("\x03\x01\x03\0\x01\0\0\0"s);
    REQUIRE(tag != std::string::npos);
    const std::string zstandard = "\x50\xC3";

    CHECK(error_of(decode_picture(bytes.replace(tag + 8, 2, zstandard))).code ==
          ErrorCode::unknown_tiff_compression);
}

TEST_CASE("a TIFF is turned as its orientation says") {
    const std::string plain = sample_picture("maze.tif");
    const GreyPicture stored = decode_picture(plain)->grey;
    const std::size_t tag = plain.find("\x12\x01\x03\0\x01\0\0\0\x01"s);
    REQUIRE(tag != std::string::npos);

    // By TIFF 6.0: whether the stored rows become columns, and then whether x and y run backward.
    constexpr std::array<std::array<bool, 3>, 8> turns{{{false, false, false},
                                                        {false, true, false},
                                                        {false, true, true},
                                                        {false, false, true},
                                                        {true, false, false},
                                                        {true, true, false},
                                                        {true, true, true},
                                                        {true, false, true}}};
    for (char value = 1; const auto [is_on_side, flips_x, flips_y] : turns) {
        CAPTURE(+value);
        const GreyPicture shown =
            decode_picture(std::string{plain}.replace(tag + 8, 1, 1, value++))->grey;
        std::vector<std::uint8_t> expected;
        for (int i = 0; i < shown.width * shown.height; ++i) {
            const int x = flips_x ? shown.width - 1 - i % shown.width : i % shown.width;
            const int y = flips_y ? shown.height - 1 - i / shown.width : i / shown.width;
            const int index = is_on_side ? x * stored.width + y : y * stored.width + x;
            expected.push_back(stored.pixels.at(static_cast<std::size_t>(index)));
        }
        CHECK((shown.pixels == expected));
    }
}

TEST_CASE("an SVG opens whether its lines are styled by attributes or by a style sheet") {
    const Maze maze = generated(7, 5, {Algorithm::advanced, 2});
    const std::string rule = "{ stroke: #223; stroke-width: 0.1;\n stroke-linecap: square }";
    for (const auto& [head, attributes] : std::vector<std::pair<std::string, std::string>>{
             {"", "stroke='black' stroke-width='0.1'"},
             {"<style>line " + rule + "</style>", ""},
             {"<defs><style type='text/css'><![CDATA[ /* walls */ .other, line.wall" + rule +
                  "]]></style></defs>",
              "class='a wall'"},
             {"<style>.wall { stroke: none }</style><image href='other.png'/>",
              "class=\"wall\" style='stroke:navy;stroke-width:0.1'"}}) {
        CAPTURE(head, attributes);
        CHECK(same_walls(maze_in_bytes(svg_of(maze, head, attributes)), maze));
    }
}

TEST_CASE("an SVG that is past the limits, or could never be drawn, is refused") {
    std::string many = "<svg>";
    for (std::size_t i = 0; i <= limits::svg_shapes; ++i) many += "<g/>";
    CHECK(error_of(decode_picture(many)).code == ErrorCode::svg_too_large);
    CHECK(error_of(decode_picture("<svg></svg>")).code == ErrorCode::bad_picture);

    for (const std::string shape : {"<path d='M0 0L9 9' stroke='red' stroke-dasharray='1e-5'/>",
                                    "<path d='M0 0L1e20 9' stroke='red'/>"})
        CHECK(error_of(decode_picture("<svg width='9' height='9'>" + shape + "</svg>")).code ==
              ErrorCode::svg_too_large);
}

TEST_CASE("pale walls, and walls that an SVG only refers to, are doubted") {
    const Maze maze = generated(7, 5, {Algorithm::advanced, 2});
    const auto is_doubted = [](const std::string& svg) {
        return opened(read_maze_picture(*decode_picture(svg), {}, Progress::none())).is_unsure;
    };
    const std::string style = "stroke='black' stroke-width='0.1' stroke-linecap='square'";
    CHECK(is_doubted(svg_of(maze, "<use href='#wall'/>", style)));

    Maze looped = maze;
    const Cell middle = cell(maze, 4, 3);
    const Sides sides = maze.grid.sides(middle);
    const Side wall = *std::ranges::find_if(
        sides, [&](const Side& side) { return !maze.is_open(side.link.value()); });
    looped.passages.insert(wall.link.value().edge);
    CHECK_FALSE(is_doubted(svg_of(looped, "", style)));
    CHECK(is_doubted(svg_of(looped, line_of(wall, "stroke='#bbb' stroke-width='0.1'"), style)));
}

TEST_CASE("a GIF whose frame is far larger than its stated size is refused from its header") {
    const std::string gif = "GIF87a\x0A\0\x0A\0\0\0\0,\0\0\0\0\x20\x4E\x20\x4E\0\x02\x01\0\0;"s;
    CHECK(error_of(decode_picture(gif)).code == ErrorCode::picture_too_large);
}

}  // namespace smartmaze::test
