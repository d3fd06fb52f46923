#include "app/storage/maze_export.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "app/storage/temporary_file.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/formats/picture/embedded_maze.hpp"
#include "tests/app/storage/images.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"
#include "view/text/error_messages.hpp"

namespace smartmaze::test {
namespace {

class Export {
public:
    Export(const Document& document, Format format, const ExportStyle& style = {})
        : save_error_{export_file(document, path(), format, style, Progress::none())} {}

    const std::optional<Error>& error() const { return save_error_; }
    std::string bytes() const { return *read_file(path()); }
    Document reopened() const { return opened(import_file(path(), Progress::none())); }

private:
    std::string path() const { return folder_ / "导出"; }

    ScratchFolder folder_;
    std::optional<Error> save_error_;
};

/// Any size, with loops, and with its ends anywhere.
Maze random_maze(Seed seed) {
    Random random{seed};
    const auto side = [&] { return static_cast<int>(random.below(18)) + 2; };
    const int width = side();
    Maze maze =
        generated(width, side(), {seed % 2 == 0 ? Algorithm::simple : Algorithm::advanced, seed});

    const Cell count = maze.grid.cell_count();
    for (Cell loops = random.below(count / 4); loops > 0; --loops) {
        maze.passages.insert(maze.grid.links(random.below(count))[0].edge);
    }
    if (seed % 3 == 0) {
        maze.start = random.below(count);
        maze.goals = {(maze.start + 1 + random.below(count - 1)) % count};
    }
    return maze;
}

Maze round_maze() {
    const Grid grid = square(15, 15);
    const auto is_first_person = [&](Cell cell) {
        const auto [x, y, floor] = grid.point(cell);
        return (x - 8) * (x - 8) + (y - 8) * (y - 8) < 40;
    };
    return generate(*outlined(grid, is_first_person), {});
}

wxImage image_from(const std::string& png) {
    wxMemoryInputStream stream{png.data(), png.size()};
    wxImage image;
    REQUIRE(wxPNGHandler{}.LoadFile(&image, stream, false));
    return image;
}

Maze maze_in_picture(const std::string& bytes) {
    return opened(read_maze_picture(*decode_picture(bytes), {}, Progress::none())).maze;
}

}  // namespace

TEST_CASE("export then import gives the same walls, and the same ends unless it says not") {
    const Seed seed = GENERATE(range<Seed>(0, 20));
    const Format format = GENERATE(Format::posts, Format::blocks, Format::num, Format::png);
    CAPTURE(seed, spec_of(format).extension);
    const Document document{random_maze(seed)};

    const Maze copy = Export{document, format, {{}, seed % 4 < 2}}.reopened().maze;

    CHECK(same_walls(copy, document.maze));
    CHECK((copy == document.maze) == losses(document, format, false).empty());
}

TEST_CASE("a PNG reads back in any theme, rescaled and as a JPEG") {
    const Seed seed = GENERATE(range<Seed>(0, 16));
    const auto theme = static_cast<Theme>(1 + seed % 4);
    const Maze maze = seed < 12 ? random_maze(seed) : round_maze();
    const ExportStyle style{Appearance::of(palette_of(theme), {}), seed % 3 == 1};
    const wxImage image = image_from(Export{Document{maze}, Format::png, style}.bytes());

    for (const int percent : {70, 100, 137}) {
        CAPTURE(seed, percent);
        const wxImage scaled = image.Scale(image.GetWidth() * percent / 100,
                                           image.GetHeight() * percent / 100, wxIMAGE_QUALITY_HIGH);
        CHECK(same_walls(maze_in_picture(encoded<wxPNGHandler>(scaled)), maze));
        CHECK(same_walls(maze_in_picture(encoded<wxJPEGHandler>(scaled)), maze));
    }
}

TEST_CASE("a PNG reads back whatever its look, and however bare the maze") {
    Appearance appearance;
    std::tie(appearance.cell_size, appearance.wall_thickness) =
        GENERATE(std::pair{4, 1}, std::pair{20, 40}, std::pair{40, 1});
    appearance.palette.wall = GENERATE(Colour::of(0x000000), Colour::of(0xFFF8E0));
    const Maze sheet{square(9, 8)};

    for (const Maze& maze : {sheet, blank_sheet(sheet, true), round_maze(), generated(2, 1, {})}) {
        CAPTURE(appearance.cell_size, appearance.palette.wall.red, maze.passages.size());
        CHECK(maze_in_picture(Export{Document{maze}, Format::png, {appearance}}.bytes()) == maze);
    }
}

TEST_CASE("our own PNG and SVG open as the very maze, in any shape, until the picture is changed") {
    const Shape shape = GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle);
    Document document{generate(Maze{*Grid::make(shape, 9, 7, 2)},
                               {.algorithm = Algorithm::advanced, .puzzles = true})};
    document.title = "迷宫 </metadata>";
    for (const Format format : {Format::png, Format::svg}) {
        const Document copy = Export{document, format}.reopened();
        CHECK(copy.maze == document.maze);
        CHECK(copy.title == document.title);
    }

    std::string png = Export{document, Format::png}.bytes();
    CHECK(image_from(png).IsOk());
    png[png.find("IDAT") + 20] ^= 1;
    CHECK_FALSE(embedded_maze_in(png, Progress::none()));

    const std::string svg = Export{document, Format::svg}.bytes();
    CHECK(embedded_maze_in("\xEF\xBB\xBF" + replaced(svg, "\n", "\r\n  "), Progress::none()));
    CHECK_FALSE(embedded_maze_in(replaced(svg, "</title>", "</title><path d='M0 0h99'/>"),
                                 Progress::none()));
}

TEST_CASE("a picture with no route, or in many parts, is read with a doubt") {
    const auto is_doubted = [](const Maze& maze) {
        return opened(
                   read_maze_picture(*decode_picture(Export{Document{maze}, Format::png}.bytes()),
                                     {}, Progress::none()))
            .is_unsure;
    };
    Maze maze = generated(12, 9, {Algorithm::advanced, 1});
    CHECK_FALSE(is_doubted(maze));
    const Route route = solve(maze);
    maze.passages.set(maze.exits(route[5]).to(route[6]).value().edge, false);
    CHECK(is_doubted(maze));
}

TEST_CASE(".maz holds only the sizes of a contest") {
    for (const int side : {16, 32}) {
        const Document document{generated(side, side, {})};
        CHECK(same_walls(Export{document, Format::maz}.reopened().maze, document.maze));
    }
    const Export refused{Document{generated(16, 15, {})}, Format::maz};
    CHECK(refused.error().value_or(Error{}).code == ErrorCode::not_contest_size);
}

TEST_CASE("text shows the solution") {
    const Document document{maze_in("+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+")};

    CHECK(Export{document, Format::posts, {{}, true}}.bytes() ==
          "+---+---+\n| S   . |\n+---+   +\n| G   . |\n+---+---+\n");
    CHECK(Export{document, Format::blocks, {{}, true}}.bytes() ==
          "#####\n#S**#\n###*#\n#G**#\n#####\n");
}

TEST_CASE("a title comes back as it was, even one that looks like a maze") {
    Document document{generated(3, 2, {})};
    document.title = GENERATE("迷宫 1", "+---+---+", "#######", "0 0 1 1 1 1", "{\"format\"}", "BM",
                              "type octile", "Title: x", "---", "┌─┐", "x y N E S W", "S", "o o");
    CAPTURE(document.title);

    for (const Format format : {Format::posts, Format::blocks}) {
        const Document copy = Export{document, format}.reopened();
        CHECK(copy.title == document.title);
        CHECK(copy.maze == document.maze);
    }
}

TEST_CASE("a maze of blocks is written as it came") {
    const std::string rooms = "######\n#S.#.#\n#....#\n##.#G#\n######\n";
    const Document document{maze_in(rooms)};

    CHECK(Export{document, Format::blocks}.bytes() == rooms);
    CHECK(losses(document, Format::blocks, true).empty());
}

TEST_CASE("losses are only what the document has") {
    using enum Loss;
    Document document{round_maze()};
    document.title = "Round";

    CHECK(losses(document, Format::smaze, false).empty());
    CHECK(losses(document, Format::svg, true).empty());
    CHECK(losses(document, Format::png, true).empty());
    CHECK(losses(document, Format::blocks, true) == std::vector{cut_cells});
    CHECK(losses(document, Format::num, true) == std::vector{ends, cut_cells, title, solution});
    CHECK(same_walls(Export{document, Format::blocks}.reopened().maze, document.maze));
    CHECK(describe_losses({}).empty());
}

TEST_CASE("the extension chooses the format") {
    CHECK(*format_of("a.b/迷宫.TXT") == Format::posts);
    CHECK(*format_of(std::string{"a"}.append(spec_of(Format::blocks).extension)) == Format::blocks);
    CHECK(error_of(format_of("maze.gif")).code == ErrorCode::unknown_extension);
}

TEST_CASE("a save clears away what a killed one left long ago, and nothing else") {
    const ScratchFolder folder;
    const auto leave = [&](const char* name, int hours_ago) {
        auto path = to_path(folder / name);
        REQUIRE_FALSE(write_file(folder / name, "half"));
        last_write_time(path, last_write_time(path) - std::chrono::hours{hours_ago});
        return path;
    };
    const auto still_being_written = leave(".smartmaze-1.tmp", 0);
    const auto not_ours = leave("notes.tmp", 2);
    const auto left = leave(".smartmaze-2.tmp", 2);

    REQUIRE_FALSE(write_file(folder / "maze.smaze", "new"));
    CHECK(exists(still_being_written));
    CHECK(exists(not_ours));
    CHECK_FALSE(exists(left));
}

TEST_CASE("a write that fails leaves the old file whole and nothing beside it") {
    const ScratchFolder folder;
    const std::string path = folder / "old";
    REQUIRE_FALSE(write_file(path, "old"));
    const auto fault_of = [&](int side, Format format) {
        const Document document{Maze{square(side, side)}};
        return export_file(document, path, format, {}, Progress::none()).value_or(Error{}).code;
    };

    CHECK(fault_of(941, Format::png) == ErrorCode::picture_too_large);
    CHECK(fault_of(5793, Format::posts) == ErrorCode::file_too_large);
    CHECK_THROWS_AS(TemporaryFile(to_path(folder / "missing/new"), to_path(path)),
                    std::system_error);

    CHECK(*read_file(path) == "old");
    CHECK(std::ranges::distance(std::filesystem::directory_iterator{to_path(folder.path())}) == 1);
}

}  // namespace smartmaze::test
