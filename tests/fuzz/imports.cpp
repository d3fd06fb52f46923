#include "model/formats/format.hpp"
#include "model/formats/json/json.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/embedded_maze.hpp"
#include "model/formats/picture/exif_orientation.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/text/ascii_walls.hpp"
#include "model/formats/text/block_text.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/limits.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

using namespace std::string_literals;

std::string exported(const Document& document, Format format) {
    Progress& progress = Progress::none();
    if (format == Format::num) return write_num(document.maze, progress);

    const auto write = format == Format::posts ? write_posts : write_blocks;
    return heading_for(document.title) +
           write(document.maze, solve(document.maze, progress), progress);
}

void expect_exports(const Document& document, Format format) {
    const Maze& maze = document.maze;
    if (check_format_fits(maze.grid, format)) return;

    const auto copy = read_maze_text(exported(document, format));
    expect(static_cast<bool>(copy), "an export opens");
    expect(copy->maze.grid == maze.grid && copy->maze.passages == maze.passages,
           "an export keeps the walls");

    const std::vector<Loss> lost = losses(document, format, true);
    const auto is_told = [&](Loss loss) { return std::ranges::count(lost, loss) > 0; };
    expect(is_told(Loss::ends) || (copy->maze.start == maze.start &&
                                   std::ranges::is_permutation(copy->maze.goals, maze.goals)),
           "an export keeps the ends, or says so");
    expect(is_told(Loss::cut_cells) || copy->maze.cut == maze.cut,
           "an export keeps the outline, or says so");
    expect(is_told(Loss::title) || copy->title == document.title,
           "an export keeps the title, or says so");
}

void check_text(std::string_view bytes) {
    const auto document = read_maze_text(bytes);
    if (!document) return;

    // The programs decode a text first, so only UTF-8 can give a title.
    if (!json::is_utf8(document->title)) return expect_sound(document->maze);
    expect_saves(*document);

    constexpr std::array formats{Format::posts, Format::blocks, Format::num};
    expect_exports(*document, formats.at(bytes.size() % formats.size()));
}

void check_maz(std::string_view bytes) {
    const auto document = is_maz(bytes) ? read_maz(bytes, Progress::none())
                                        : Result<Document>{Error{ErrorCode::unknown_format}};
    if (!document) return;

    expect_sound(document->maze);
    const auto copy = read_maz(*write_maz(document->maze, Progress::none()), Progress::none());
    expect(copy && copy->maze.passages == document->maze.passages, "a .maz keeps the walls");
}

void check_header(std::string_view bytes) {
    if (const auto own = embedded_maze_in(bytes, Progress::none())) expect_sound(own->maze);

    const int turns = orientation_of(bytes).quarter_turns;
    expect(turns >= 0 && turns < 4, "a picture is turned less than once round");

    const auto kind = picture_kind(bytes);
    if (!kind || check_picture_header(bytes, *kind) || kind != PictureKind::png) return;

    const auto side = [&](std::size_t at) {
        double length = 0;
        for (const char byte : bytes.substr(at, 4)) length = length * 256 + (byte & 0xFF);
        return length;
    };
    expect(side(16) * side(20) <= limits::picture_pixels, "a PNG is within the limit");
}

/// Which of so many greys each pixel along an axis shows. Sizes are in quarters of a pixel.
std::vector<std::size_t> stretched(std::size_t greys, std::size_t even, std::size_t odd) {
    std::vector<std::size_t> pixels;
    for (std::size_t grey = 0, end = 0; grey < greys; ++grey) {
        end += grey % 2 == 0 ? even : odd;
        pixels.resize(end / 4, grey);
    }
    return pixels;
}

/// The bytes are a width, the sizes of walls and of cells, and then a grey for each block.
void check_grey_picture(std::string_view bytes) {
    if (bytes.size() < 3) return;
    const std::string_view greys = bytes.substr(2, 256);
    const std::size_t columns = std::max(static_cast<unsigned char>(bytes[0]) % 32U, 1U);
    const std::size_t sizes = static_cast<unsigned char>(bytes[1]);
    const auto xs = stretched(columns, 4 + sizes % 8, 4 + sizes / 8);
    const auto ys = stretched(greys.size() / columns, 4 + sizes % 8, 4 + sizes / 8);

    GreyPicture picture{static_cast<int>(xs.size()), static_cast<int>(ys.size()), {}};
    for (const std::size_t y : ys) {
        for (const std::size_t x : xs) {
            picture.pixels.push_back(static_cast<std::uint8_t>(greys[y * columns + x]));
        }
    }
    if (const auto reading = read_square_grid(picture)) expect_saves(reading->document);
}

Texts sample_texts() {
    Document titled{small_maze(Shape::square, 4, 3)};
    titled.title = "迷宫 one";
    return {exported(titled, Format::posts),
            exported(titled, Format::blocks),
            exported(titled, Format::num),
            "x,y,N,E,S,W\r\n0,0,1,0,1,1\r\n1,0,1,1,1,0\r\n",
            "o  o--o\n|     |\no--o  o\n\nA note\n",
            "┌───┬───┐\n│ S │ E │\n│   ╵   │\n└───────┘\n",
            "```\n\t██  ██████\n\t██      ██\n\t██████  ██\n```\n",
            "Ｓ.#.\n..#.\n#..G\n",
            "0,1,0,0\n0,1,0,1\nS,0,0,F\n",
            "maze = [\n [1, 1, 1, 1],\n [2, 0, 0, 3],\n [1, 1, 1, 1]]\n",
            "🧱🧱🧱🧱\n🐭⬜️🟩🧀\n🧱🧱🧱🧱\n",
            "W W W W\nN _ _ T\nW W W W\n",
            "* *S* *\n*-* *-*\n|O O O|\n*-*-* *\n* * *E*\n",
            " _ _ _\n|_ _  |\n|_ _ _|\n",
            "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n",
            "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\nG..S\n"};
}

Texts sample_headers() {
    const std::string frame = "\xFF\xC0\0\x08\x08\0\x20\0\x30\1\xFF\xD9"s;
    const std::string exif = "\xFF\xD8\xFF\xE1\0\x1E"s + "Exif\0\0"s;
    std::string svg = "<svg></svg>";
    embed_in_svg(svg, Document{small_maze(Shape::circle, 3, 3)}, Progress::none());
    return {svg,
            "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\2\0\x08\0\0\0\0"s,
            exif + "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0"s + frame,
            exif + "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\3\0\0\0"s + frame,
            "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\0\0\0\xF0\xFF\xFF\xFF"s,
            "BM\0\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\x10\0\x10\0"s};
}

/// Blocks in text are a picture, if all but their walls are white.
Texts sample_pictures() {
    const std::string lattice = exported(Document{small_maze(Shape::square, 5, 4)}, Format::blocks);
    Texts pictures;
    for (std::string greys : {lattice, "######\n#..#.#\n#....#\n##.#.#\n#..#..\n######\n"s}) {
        const auto width = static_cast<char>(greys.find('\n') + 1);
        for (char& c : greys) c = c == '#' ? '\0' : '\xFF';
        for (const char sizes : {'\0', '\x36', '\x7A', '\xE0'}) {
            pictures.push_back(std::string{width, sizes} + greys);
        }
    }
    return pictures;
}

}  // namespace

Target imports() {
    const auto maz = write_maz(small_maze(Shape::square, 16, 16), Progress::none());
    return {{{check_text, sample_texts()},
             {check_maz, {*maz}},
             {check_header, sample_headers()},
             {check_grey_picture, sample_pictures()}},
            {"+---",   "|   ",    "##",    "Title: ", "```",      "\r\n",         "\xEF\xBB\xBF",
             "─",      "│",       "┼",     "█",       "　",       "Ｇ",           "·",
             "width ", "height ", "map\n", "9999",    "99999999", "0 0 1 1 1 1\n"}};
}

}  // namespace smartmaze::fuzz
