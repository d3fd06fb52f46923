#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <wx/image.h>

#include "model/formats/picture/maze_picture.hpp"
#include "model/solve/route.hpp"
#include "tests/support/player.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze::test {
namespace {

Maze maze_on(Raster& page) {
    const auto reading = read_square_grid(to_grey(page.as_image()));
    REQUIRE(reading);
    return reading->document.maze;
}

int ink_on(const Raster& page) {
    int ink = 0;
    for (int y = 0; y < page.height(); ++y)
        ink += static_cast<int>(std::ranges::count(page.row(y), Colour{}));
    return ink;
}

}  // namespace

TEST_CASE("a worksheet has the open maze, others like it, and then their answers") {
    Player player;
    player.does(Action::small_maze);
    CHECK(player.does(Action::print).empty());
    CHECK(player.window.pages.empty());

    player.window.in_print_dialog = [](WorksheetOptions& options) {
        options.mazes = 2;
        options.answers = true;
        return true;
    };
    CHECK(player.does(Action::print) == "Sent to the printer.");
    auto& pages = player.window.pages;
    REQUIRE(pages.size() == 4);
    CHECK(maze_on(pages[0]).passages == player.state.maze().passages);

    const Maze second = maze_on(pages[1]);
    CHECK(second.grid == player.state.maze().grid);
    CHECK(second.passages != player.state.maze().passages);
    CHECK_FALSE(solve(second).empty());
    CHECK(ink_on(pages[2]) > ink_on(pages[0]));
    CHECK(ink_on(pages[3]) > ink_on(pages[1]));
}

TEST_CASE("Print remembers its options, but not a title that belongs to one maze") {
    Player player;
    player.window.typed = "Mine";
    player.does(Action::rename);
    player.window.in_print_dialog = [](WorksheetOptions& options) {
        CHECK(options.title == "Mine");
        options.per_page = 4;
        return false;
    };
    player.does(Action::print);

    WorksheetOptions offered;
    player.window.in_print_dialog = [&](WorksheetOptions& options) {
        offered = options;
        return false;
    };
    player.does(Action::new_maze);
    player.does(Action::print);
    CHECK(offered.per_page == 4);
    CHECK(offered.title.empty());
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
        player.window.in_print_dialog = [](WorksheetOptions& options) {
            return options.answers = true;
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
