#include <wx/image.h>
#include <wx/mstream.h>
#include <catch2/catch_test_macros.hpp>
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "tests/app/cli/ask.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

namespace {

wxImage generated_png(const ScratchFolder& folder, std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"generate", "--size", "8x6", "--seed", "1", "-o", folder / "a.png"});
    REQUIRE(ask(options).status == Status::done);
    const std::string bytes = *read_file(folder / "a.png");
    wxMemoryInputStream stream{bytes.data(), bytes.size()};
    wxImage image;
    REQUIRE(wxPNGHandler{}.LoadFile(&image, stream));
    return image;
}

}  // namespace

TEST_CASE("a batch has the mazes of seeds in a row, and a seed that was not given is told") {
    const ScratchFolder folder;
    const Answer answer =
        ask({"generate", "--size", "5", "--count", "3", "-o", folder / "m{n}.smaze"});
    REQUIRE(answer.err.starts_with("Seed: "));
    const Seed seed = std::stoull(answer.err.substr(6));
    CHECK(import_file(folder / "m3.smaze", Progress::none())->maze ==
          generated(5, 5, {.seed = seed + 2}));

    CHECK(ask({"generate", "--seed", "1", "-o", folder / "m{n}.smaze"}).err.empty());
    CHECK(read_file(folder / "m{n}.smaze"));
    CHECK(ask({"generate", "--count", "2", "-o", folder / "m.smaze"}).status ==
          Status::wrong_usage);
}

TEST_CASE("a batch that fails says which files it wrote") {
    const ScratchFolder folder;
    std::filesystem::create_directory(to_path(folder / "3.txt"));
    const Answer answer =
        ask({"generate", "--count", "5", "--seed", "1", "-o", folder / "{n}.txt"});
    CHECK(answer.status == Status::refused);
    CHECK(answer.err.ends_with("2 of 5 files were written.\n" + folder / "1.txt" + '\n' +
                               folder / "2.txt" + '\n'));
}

TEST_CASE("a picture has the cell size, walls, theme and background that were asked for") {
    const ScratchFolder folder;
    CHECK(generated_png(folder, {}).GetSize() == wxSize{120, 96});

    const wxImage large =
        generated_png(folder, {"--cell-size", "50", "--wall-thickness", "4", "--theme", "dark"});
    CHECK(large.GetSize() == wxSize{500, 400});
    CHECK(large.GetRed(47, 125) == palette_of(Theme::dark).background.red);
    CHECK(large.GetRed(48, 125) == palette_of(Theme::dark).wall.red);
    CHECK(large.GetRed(52, 125) == palette_of(Theme::dark).background.red);

    const wxImage clear = generated_png(folder, {"--transparent"});
    CHECK(clear.GetAlpha(1, 1) == 0);
    CHECK(clear.GetAlpha(12, 30) == 255);
    CHECK(clear.GetRed(12, 30) == palette_of(Theme::light).wall.red);
    REQUIRE(ask({"convert", folder / "a.png", folder / "a.svg", "--transparent"}).status ==
            Status::done);
    CHECK_FALSE(mentions(*read_file(folder / "a.svg"), "<rect"));
}

TEST_CASE("a book that is asked for wrongly is refused with the cause, and nothing is written") {
    const ScratchFolder folder;
    const auto book = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"book", "-o", folder / "book.pdf"});
        return ask(options);
    };
    CHECK(mentions(book({"--size", "25x25..8x8"}).err, "smaller size first"));
    CHECK(mentions(book({"--difficulty", "0..9"}).err, "from 1 to 5"));
    CHECK(mentions(book({"--count", "5000"}).err, "at most 1000 mazes"));
    CHECK(mentions(book({folder / "missing.smaze"}).err, "missing.smaze"));
    CHECK(book({"--per-page", "3"}).status == Status::wrong_usage);
    CHECK(book({"--per-page", "2", "--tactile"}).status == Status::wrong_usage);
    CHECK(mentions(ask({"book", "-o", folder / "book.png"}).err, ".pdf"));
    CHECK(std::filesystem::is_empty(to_path(folder.path())));
}

}  // namespace smartmaze::test
