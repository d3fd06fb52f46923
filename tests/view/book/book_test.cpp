#include "view/book/book.hpp"
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "tests/support/fixtures.hpp"
#include "view/book/maze_on_page.hpp"
#include "view/book/page_preview.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::test {

namespace {

BookMazes mazes_of(int count, int columns, int rows, Shape shape = Shape::square) {
    return *make_book_mazes(
        {.count = count, .columns = {columns, columns}, .rows = {rows, rows}, .shapes = {shape}});
}

Area bounds_of(const TextLine& line) {
    return {line.start - Position{0, line.style.size() * 0.8},
            line.start + Position{line.width, line.style.size() * 0.2}};
}

bool overlap(Area a, Area b) {
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

}  // namespace

TEST_CASE("nothing on a page overlaps or leaves its margins, and large print is 18 points") {
    use_language(GENERATE(Language::en, Language::zh_CN));
    const PageOptions options{
        .title = "A title that is long enough to need a second line on any of the papers",
        .paper = GENERATE(Paper::a4, Paper::six_by_nine),
        .print_style = GENERATE(PrintStyle::normal, PrintStyle::large),
        .per_page = GENERATE(1, 2, 4),
        .has_cover = true};
    const auto laid_out = lay_out_book(*make_book_mazes({.count = 9,
                                                         .columns = {5, 8},
                                                         .rows = {5, 8},
                                                         .shapes = {Shape::square, Shape::circle},
                                                         .recipe = {.puzzles = true}}),
                                       options);
    use_language(Language::en);
    if (options.paper == Paper::six_by_nine && options.print_style == PrintStyle::large &&
        options.per_page == 4) {
        CHECK(laid_out.error().code == ErrorCode::too_fine_to_print);
        return;
    }
    const Book& book = *laid_out;

    for (std::size_t i = 0; i < book.pages.size(); ++i) {
        CAPTURE(options.paper, options.print_style, options.per_page, i);
        std::vector<Area> areas;
        for (const TextLine& line : book.pages[i].texts) {
            areas.push_back(bounds_of(line));
            CHECK(line.style.points >= (options.print_style == PrintStyle::large ? 18 : 8));
        }
        for (const auto& [index, placement, role] : book.pages[i].mazes) {
            const BookMaze& shown =
                role == PlacedMaze::Role::cover ? cover_maze() : book.mazes.at(index);
            areas.push_back({placement.origin, placement(shown.maze.grid.extent())});
        }
        for (const Area& area : areas) {
            CHECK(std::min(area.least.x - (i % 2 == 0 ? 7 : 0), area.least.y) >= 12.9);
            CHECK(std::min(book.paper.x - area.most.x - (i % 2 == 0 ? 0 : 7),
                           book.paper.y - area.most.y) >= 12.9);
            CHECK(std::ranges::count_if(areas, [&](Area other) { return overlap(area, other); }) ==
                  1);
        }
    }
}

TEST_CASE("the answer key has six or more a page, at the back or by itself") {
    const auto pages_with = [](Answers answers) {
        return lay_out_book(mazes_of(13, 30, 30), {.per_page = 2, .answers = answers})
            ->pages.size();
    };
    CHECK(pages_with(Answers::none) == 7);
    CHECK(pages_with(Answers::only) == 3);
    CHECK(pages_with(Answers::back) == 10);
}

TEST_CASE("small cells get a warning with the remedy, and tiny ones a refusal") {
    use_language(Language::en);
    CHECK(lay_out_book(mazes_of(4, 15, 15), {.per_page = 4})->warnings.empty());
    CHECK(lay_out_book(mazes_of(4, 30, 30), {.per_page = 4})
              ->warnings.at(0)
              .ends_with("a pencil needs 4. Put fewer mazes on a page, or make them smaller."));
    CHECK(
        lay_out_book(mazes_of(1, 14, 14), {.print_style = PrintStyle::tactile})->warnings.empty());
    CHECK(lay_out_book(mazes_of(1, 15, 15), {.print_style = PrintStyle::tactile})
              ->warnings.at(0)
              .ends_with("a finger needs 13. Make the maze smaller."));
    CHECK(lay_out_book(*make_book_mazes({.count = 2}),
                       {.print_style = PrintStyle::tactile, .answers = Answers::none})
              ->warnings.at(0)
              .ends_with("print the answers too."));
    CHECK(lay_out_book(mazes_of(1, 250, 250), {}).error().code == ErrorCode::too_fine_to_print);
}

TEST_CASE("a wide maze turns the page sideways, and a page to be felt has no words") {
    CHECK(lay_out_book(mazes_of(1, 70, 16), {})->is_sideways());
    CHECK_FALSE(lay_out_book(mazes_of(1, 20, 20), {})->is_sideways());

    const Book book = *lay_out_book(
        mazes_of(3, 8, 8), {.title = "Title", .print_style = PrintStyle::tactile, .per_page = 4});
    REQUIRE(book.pages.size() == 4);
    CHECK(book.pages[2].texts.empty());
    CHECK(book.pages[3].texts.back().text.ends_with(book.mazes.back().share_code));
}

TEST_CASE("a printed page opens again, with its route") {
    const Shape shape = GENERATE(Shape::square, Shape::hexagon, Shape::circle);
    CAPTURE(name_of(shape, shape_names));
    const Book book = *lay_out_book(mazes_of(2, 12, 12, shape), {.title = "Mazes for Friday"});
    const Raster page = preview_of(book, book.pages.front(), book.paper * 6);
    const auto read = read_maze_picture(to_page_picture(page.to_picture()), {}, Progress::none());

    REQUIRE(read);
    CHECK_FALSE(read->is_unsure);
    CHECK_FALSE(read->ends_assumed);
    const Maze& maze = book.mazes.front().maze;
    if (shape == Shape::square) CHECK(read->maze == maze);
    for (const auto& [found, printed] : {std::pair{read->maze.start, maze.start},
                                         {read->maze.goals.front(), maze.goals.front()}}) {
        const Position share = read->to_picture.value()(read->maze.grid.centre(found));
        const Position place = book.pages.front().mazes.front().placement.in_maze(
            {share.x * book.paper.x, share.y * book.paper.y});
        CHECK(length_of(place - maze.grid.centre(printed)) < 1);
    }
}

}  // namespace smartmaze::test
