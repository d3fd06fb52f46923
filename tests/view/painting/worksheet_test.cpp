#include "view/painting/worksheet.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tests/support/fixtures.hpp"
#include "view/painting/raster.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::test {
namespace {

PuzzleSource puzzles_of(int width, int height) {
    Maze maze = generated(width, height, {});
    return {maze.grid, false, [maze](int) { return maze; }, [](const Maze&) { return BitSet{}; }};
}

}  // namespace

TEST_CASE("a worksheet numbers its mazes, and has the same pages again as answers") {
    use_language(Language::en);
    const PuzzleSource puzzles = puzzles_of(10, 10);
    const Worksheet sheet{
        puzzles, {.title = "<{0}>", .mazes = 5, .per_page = 4, .answers = true}, {210, 297}};

    CHECK(sheet.page_count() == 4);

    Raster page{210, 297, {}};
    const auto words = sheet.paint(page, 3, 1);
    REQUIRE(words.size() == 2);
    CHECK(words[0].text == "<{0}>: answers");
    CHECK(words[1].text == "5");
    CHECK(sheet.paint(page, 0, 1).at(1).text.starts_with("Go from the ring to the square."));
}

TEST_CASE("a wide maze turns the page sideways, and a square one does not") {
    const PuzzleSource wide = puzzles_of(70, 16);
    const auto sheet = Worksheet::turned_to_fit(wide, {}, {210, 297});
    CHECK(sheet.is_sideways());
    CHECK(sheet.cell_size() >= Worksheet::least_cell_for_pencil);

    const PuzzleSource square = puzzles_of(20, 20);
    for (const int count : {1, 2, 4, 6, 12}) {
        CHECK_FALSE(
            Worksheet::turned_to_fit(square, {.mazes = count, .per_page = count}, {210, 297})
                .is_sideways());
    }
}

TEST_CASE("22 columns on A4 are wide enough for a finger") {
    const PuzzleSource puzzles = puzzles_of(22, 22);
    CHECK(Worksheet{puzzles, {.bold = true}, {210, 297}}.cell_size() >=
          Worksheet::least_cell_by_touch);
}

}  // namespace smartmaze::test
