#include "app/storage/exif.hpp"
#include "model/formats/format.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "model/formats/text/block_text.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/formats/text/post_text.hpp"
#include "model/limits.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

using namespace std::string_literals;

std::string exported(const Document& document, Format format) {
    Progress& progress = Progress::unwatched();
    if (format == Format::num) return write_num(document.maze, progress);

    const auto write = format == Format::posts ? write_posts : write_blocks;
    return heading_for(document.title) +
           write(document.maze, solve(document.maze, progress), progress);
}

void expect_exports(const Document& document, Format format) {
    const Maze& maze = document.maze;
    if (misfit(maze.grid, format)) return;

    const auto copy = read_maze_text(exported(document, format));
    expect(static_cast<bool>(copy), "an export opens");
    expect(copy->maze.grid == maze.grid && copy->maze.passages == maze.passages,
           "an export keeps the walls");

    const std::vector<Loss> lost = losses(document, format, false);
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
    if (!is_utf8(document->title)) return expect_sound(document->maze);
    expect_saves(*document);

    constexpr std::array formats{Format::posts, Format::blocks, Format::num};
    expect_exports(*document, formats.at(bytes.size() % formats.size()));
}

void check_maz(std::string_view bytes) {
    const auto document = is_maz(bytes) ? read_maz(bytes, Progress::unwatched())
                                        : Result<Document>{Error{Fault::unknown_format}};
    if (!document) return;

    expect_sound(document->maze);
    const auto copy =
        read_maz(*write_maz(document->maze, Progress::unwatched()), Progress::unwatched());
    expect(copy && copy->maze.passages == document->maze.passages, "a .maz keeps the walls");
}

void check_header(std::string_view bytes) {
    const int turns = orientation_of(bytes).quarter_turns;
    expect(turns >= 0 && turns < 4, "a picture is turned less than once round");

    const auto kind = picture_kind(bytes);
    if (!kind || check_picture(bytes, *kind) || kind != PictureKind::png) return;

    const auto side = [&](std::size_t at) {
        double length = 0;
        for (const char byte : bytes.substr(at, 4)) length = length * 256 + (byte & 0xFF);
        return length;
    };
    expect(side(16) * side(20) <= limits::picture_pixels, "a PNG is within the limit");
}

/// The bytes are the width, the scale in quarters from 1 up, and then the greys before scaling.
void check_grey_picture(std::string_view bytes) {
    if (bytes.size() < 3) return;
    const std::string_view greys = bytes.substr(2, 600);
    const int columns = std::clamp(bytes[0] & 0x3F, 1, static_cast<int>(greys.size()));
    const int rows = static_cast<int>(greys.size()) / columns;
    const int quarters = 4 + (bytes[1] & 0x0F);

    GreyPicture picture{columns * quarters / 4, rows * quarters / 4, {}};
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const int at = y * 4 / quarters * columns + x * 4 / quarters;
            picture.pixels.push_back(
                static_cast<std::uint8_t>(greys[static_cast<std::size_t>(at)]));
        }
    }
    if (const auto document = read_maze_picture(picture)) expect_saves(*document);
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
            "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\nG..S\n"};
}

Texts sample_headers() {
    const std::string frame = "\xFF\xC0\0\x08\x08\0\x20\0\x30\1\xFF\xD9"s;
    const std::string exif = "\xFF\xD8\xFF\xE1\0\x1E"s + "Exif\0\0"s;
    return {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\2\0\x08\0\0\0\0"s,
            exif + "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0"s + frame,
            exif + "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\3\0\0\0"s + frame,
            "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\0\0\0\xF0\xFF\xFF\xFF"s,
            "BM\0\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\x10\0\x10\0"s};
}

/// A maze in text is a picture of it, if spaces are white and its line ends are the margin.
Texts sample_pictures() {
    Texts pictures;
    for (const Format format : {Format::posts, Format::blocks}) {
        std::string greys = exported(Document{small_maze(Shape::square, 5, 4)}, format);
        const auto width = static_cast<char>(greys.find('\n') + 1);
        for (char& c : greys) c = std::string_view{"#+-|"}.find(c) == greys.npos ? '\xFF' : '\0';
        for (const char scale : {'\0', '\6', '\14'}) {
            pictures.push_back(std::string{width, scale} + greys);
        }
    }
    return pictures;
}

}  // namespace

Target imports() {
    const auto maz = write_maz(small_maze(Shape::square, 16, 16), Progress::unwatched());
    return {{{check_text, sample_texts()},
             {check_maz, {*maz}},
             {check_header, sample_headers()},
             {check_grey_picture, sample_pictures()}},
            {"+---",   "|   ",    "##",    "Title: ", "```",      "\r\n",         "\xEF\xBB\xBF",
             "─",      "│",       "┼",     "█",       "　",       "Ｇ",           "·",
             "width ", "height ", "map\n", "9999",    "99999999", "0 0 1 1 1 1\n"}};
}

}  // namespace smartmaze::fuzz
