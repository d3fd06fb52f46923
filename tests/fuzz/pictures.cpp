#include <fstream>
#include <sstream>

#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/picture/traced_maze.hpp"
#include "tests/fuzz/target.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze::fuzz {
namespace {

void check_picture_file(std::string_view bytes) {
    // Other tests try the sizes near the limit, which here would leave no time for anything else.
    constexpr std::int64_t quick_pixels = 200'000;
    const auto kind = picture_kind(bytes);
    const bool has_own_header = kind && *kind <= PictureKind::gif;
    if (has_own_header && check_picture_header(bytes, *kind, quick_pixels) &&
        !check_picture_header(bytes, *kind))
        return;

    const auto picture = decode_photo(bytes);
    expect(!picture || picture->pixels.size() == static_cast<std::size_t>(picture->width) *
                                                     static_cast<std::size_t>(picture->height),
           "a picture has all its pixels");
}

/// Each five bytes are the ends of a line and its width and colour.
void check_drawing(std::string_view bytes) {
    constexpr std::array<Colour, 4> inks{{{0, 0, 0}, {220, 0, 0}, {0, 160, 0}, {170, 170, 170}}};
    Raster page{256, 200, Colour::of(0xFFFFFF)};
    for (; bytes.size() >= 5; bytes.remove_prefix(5)) {
        const auto number = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
        page.line({1.0 * number(0), 1.0 * number(1)}, {1.0 * number(2), 1.0 * number(3)},
                  1 + number(4) % 16, inks.at(number(4) / 64));
    }
    const auto document = read_maze_picture(to_page_picture(page.to_picture(), Progress::none()),
                                            {}, Progress::none());
    if (document) expect_saves(*document);
}

/// Each three bytes are a place, and an earlier one that it is joined to.
void check_corridors(std::string_view bytes) {
    CorridorGraph graph;
    for (Cell place = 0; bytes.size() >= 3 && place < 200; bytes.remove_prefix(3), ++place) {
        const auto number = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
        graph.places.push_back(
            {CorridorGraph::margin + number(0) / 32.0, CorridorGraph::margin + number(1) / 32.0});
        if (place > 0) graph.passages.emplace_back(number(2) % place, place);
    }
    if (const auto traced = maze_from_corridors(graph, Progress::none()))
        expect_saves(Document{traced->maze});
}

Texts sample_files() {
    Texts files;
    for (const char* const name : {"maze.gif", "maze.webp", "maze-lossy.webp", "maze.tif",
                                   "maze.png", "maze.jpg", "maze.bmp"}) {
        std::ostringstream bytes;
        bytes << std::ifstream{std::string{"tests/app/pictures/files/"} + name}.rdbuf();
        files.push_back(bytes.str());
    }
    return files;
}

Texts sample_drawings() {
    Texts samples;
    for (const Shape shape : {Shape::square, Shape::hexagon, Shape::organic}) {
        const Maze maze = small_maze(shape, 6, 5);
        std::string& lines = samples.emplace_back();
        const auto pixel = [](double coordinate) {
            return static_cast<char>(static_cast<int>(20 + coordinate * 22));
        };
        for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
            for (const Side& side : maze.grid.sides(cell)) {
                if (!side.link || (side.link->to > cell && !maze.is_open(*side.link)))
                    lines += {pixel(side.from.x), pixel(side.from.y), pixel(side.to.x),
                              pixel(side.to.y), 2};
            }
        }
    }
    return samples;
}

}  // namespace

Target picture_files() {
    return {{{check_picture_file, sample_files()}}};
}

Target svg_files() {
    return {
        {{check_picture_file,
          {"<svg viewBox='0 0 999 9'><style>.a{stroke:red;stroke-dasharray:2}</style><path "
           "class='a' "
           "d='M1 1h7v7c1 2 3 4 5 6a2 2 0 0 1 3 3z'/></svg>",
           "<svg width='999' height='9'><linearGradient id='g'><stop offset='0' stop-color='#123'/>"
           "</linearGradient><g transform='rotate(3)'><polygon points='1,1 5,5 9,1' "
           "fill='url(#g)'/>"
           "<line x2='9' stroke='rgb(1,2,3)' stroke-linecap='round'/></g></svg>"}}},
        {"<path d='", "<rect ", "<circle ", "<g transform='", "scale(", "stroke-width:", "1e9",
         "<style>", "class='"}};
}

Target drawings() {
    return {{{check_drawing, sample_drawings()}}};
}

Target corridors() {
    return {{{check_corridors, {"000P00p01pP20P0PP4"}}}};
}

}  // namespace smartmaze::fuzz
