#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "app/storage/files.hpp"
#include "tests/support/player.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze::test {
namespace {

Maze maze_on(const Raster& page) {
    const auto read = read_maze_picture(to_page_picture(page.to_picture()), {}, Progress::none());
    REQUIRE(read);
    return read->maze;
}

}  // namespace

TEST_CASE("Print prints the open maze, and its answer if that is asked for") {
    Player player;
    player.does(Action::small_maze);
    CHECK(player.does(Action::print).empty());
    CHECK(player.window.pages.empty());

    player.window.in_book_dialog = [](BookForm& form) {
        form.settings.set(Setting::print_answers, 1);
        return BookOutput::printer;
    };
    CHECK(player.does(Action::print) == "Sent to the printer.");
    REQUIRE(player.window.pages.size() == 2);
    CHECK(maze_on(player.window.pages.front()) == player.state.maze());
}

TEST_CASE("Make a book saves the book that its preview showed, of the open maze's shape") {
    Player player;
    player.sets(Setting::shape, Shape::hexagon);
    player.window.file = player.folder / "book.pdf";
    player.window.in_book_dialog = [](BookForm& form) {
        form.settings.set(Setting::book_count, 3);
        const Book book = *form.make_book(form.settings, Progress::none());
        CHECK(book.mazes.at(2).maze.grid == *Grid::make(Shape::hexagon, 20, 20));
        CHECK(book.mazes.front().rating.value().level == 1);
        CHECK(book.mazes.back().rating.value().level == 5);
        CHECK(form.make_book(form.settings, Progress::none())->mazes.at(1).maze ==
              book.mazes.at(1).maze);
        return BookOutput::pdf;
    };
    CHECK(player.does(Action::make_book) == "Saved book.pdf.");
    CHECK(read_file(player.folder / "book.pdf")->starts_with("%PDF-"));
}

TEST_CASE("cells that are too small for a pencil are printed only if the player agrees") {
    Player player;
    player.does(Action::large_maze);
    player.window.in_book_dialog = [](BookForm&) { return BookOutput::printer; };
    player.does(Action::print);
    CHECK(player.window.alerts.at(0).ends_with("a pencil needs 4. Make the maze smaller."));
    CHECK(player.window.pages.empty());

    player.window.agrees = true;
    CHECK(player.does(Action::print) == "Sent to the printer.");
}

TEST_CASE(
    "the settings of a book outlast the game, but a title that belongs to one maze does not") {
    Player player;
    player.window.in_book_dialog = [](BookForm& form) {
        form.settings.book_title = form.is_whole_book ? "三年级" : form.settings.book_title;
        form.settings.set(Setting::book_per_page, 2);
        return std::nullopt;
    };
    player.does(Action::make_book);
    player.window.typed = "Mine";
    player.does(Action::rename);
    player.does(Action::print);

    const Player later{{}, player.folder.path()};
    CHECK(later.state.settings().book_title == "三年级");
    CHECK(later.state.settings().get(Setting::book_per_page) == 2);
}

TEST_CASE("whatever shows a fogged maze or a solution marks the run") {
    const Mode mode = GENERATE(Mode::free, Mode::fog);
    Player player;
    player.does(Action::small_maze);
    player.sets(Setting::mode, mode);
    bool is_marked = mode == Mode::fog;

    SECTION("a print that is cancelled, after its preview") {
        player.does(Action::print);
    }
    SECTION("the answer page") {
        player.window.in_book_dialog = [](BookForm& form) {
            form.on_answer_shown();
            return std::nullopt;
        };
        player.does(Action::print);
        is_marked = true;
    }
    SECTION("an export") {
        player.window.export_choice = ExportChoice{Format::svg, false};
        player.window.file = player.folder / "maze.svg";
        player.does(Action::export_as);
    }
    SECTION("the share code") {
        player.does(Action::share_code);
    }
    SECTION("another mode, and Undo") {
        player.window.file = player.folder / "maze.smaze";
        player.does(Action::save);
        player.walks_to(player.state.maze().exits(player.state.focus())[0].to);
        player.sets(Setting::mode, Mode::clock);
        CHECK_FALSE(player.state.run().aids().any());
        player.does(Action::undo);
    }
    SECTION("the pen") {
        player.does(Action::draw);
    }
    SECTION("the analysis") {
        player.does(Action::analyse);
    }
    CHECK(player.state.run().aids().solution == is_marked);
}

}  // namespace smartmaze::test
