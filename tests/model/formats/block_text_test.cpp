#include "model/formats/text/block_text.hpp"

#include "model/formats/format.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

const std::string lattice =
    "#S#####\n"
    "#     #\n"
    "##### #\n"
    "#G    #\n"
    "#######\n";

const std::string rooms =
    "######\n"
    "#S.#.#\n"
    "#....#\n"
    "##.#G#\n"
    "######\n";

const std::string moving_ai = "type octile\nheight 3\nwidth 4\nmap\n@@T@\n@.G.\nW.@S\n";

}  // namespace

TEST_CASE("a lattice of blocks is a maze with thin walls") {
    CHECK(maze_in(lattice) == maze_in("+-+-+-+\n|S    |\n+-+-+ +\n|G    |\n+-+-+-+"));
}

TEST_CASE("other blocks are a cell each, and the walls are cut out") {
    const Maze maze = maze_in(rooms);

    CHECK(maze.grid == square(6, 5));
    CHECK(maze.cut.size() == 21);
    CHECK(maze.start == cell(maze, 2, 2));
    CHECK(moves_in(solve(maze)) == 5);
}

TEST_CASE("blocks read the same however they were saved") {
    for (const std::string& clean : {lattice, rooms, moving_ai}) {
        for (const std::string& text : messy_forms(clean)) {
            CAPTURE(text);
            CHECK(maze_in(text) == maze_in(clean));
        }
    }
}

TEST_CASE("blocks read the same whatever they are drawn with") {
    for (const std::string& clean : {lattice, rooms}) {
        for (const char* const block : {"█", "■", "＃", "╬", "@", "X"}) {
            CAPTURE(block);
            CHECK(maze_in(replaced(clean, "#", block)) == maze_in(clean));
        }
    }
    const std::string wide = replaced(replaced(lattice, " ", "  "), "#", "██");
    CHECK(maze_in(replaced(replaced(wide, "S", "S "), "G", "GG")) == maze_in(lattice));
}

TEST_CASE("rows of blocks may have lost their trailing spaces") {
    CHECK(maze_in("#####\n#\n# ###\n    #\n#####") == maze_in("#####\n#   S\n# ###\nG   #\n#####"));
    CHECK(maze_in("#####\n\n#####") == maze_in("#####\nS   G\n#####"));
}

TEST_CASE("damaged blocks are refused with a line and a column") {
    check_refused(replaced(rooms, "#....#", "#...#"), ErrorCode::ragged_row, 3, 6);
    check_refused(replaced(lattice, "#     #", "#    #"), ErrorCode::ragged_row, 2, 7);
    check_refused(replaced(lattice, "#     #", "#      #"), ErrorCode::ragged_row, 2, 8);
    check_refused(replaced(lattice, "#     #", "#  %  #"), ErrorCode::unknown_block, 2, 4);
    check_refused(replaced(lattice, "#S###", "#S#%#"), ErrorCode::unknown_block, 1, 4);
    check_refused(replaced(lattice, "#     #", "#  S  #"), ErrorCode::second_start, 2, 4);
    check_refused(replaced(lattice, "#G ", "# G"), ErrorCode::mark_between_cells, 4, 3);
    check_refused(replaced(lattice, "#######\n", ""), ErrorCode::cut_short, 4, 8);
    check_refused(replaced(lattice, "#######\n", "####"), ErrorCode::cut_short, 5, 5);
    CHECK(error_of(read_maze_text("####\n#.##\n####")).code == ErrorCode::too_few_cells);
}

TEST_CASE("a solution that would make a row of blocks look like a note is written in a lattice") {
    const Document document = opened(read_maze_text("#...\n.#..\nG..S\n"));
    const Maze& maze = document.maze;

    CHECK(same_walls(maze_in(write_blocks(maze, solve(maze), Progress::none())), maze));
    CHECK(losses(document, Format::blocks, true) == std::vector{Loss::cut_cells});
    CHECK(losses(document, Format::blocks, false).empty());
}

TEST_CASE("a Moving AI map runs from its first open cell to its last") {
    const Document document = opened(read_maze_text(replaced(moving_ai, "W.@S", "W.SS")));

    CHECK(document.maze.cut.size() == 6);
    CHECK(document.maze.start == cell(document.maze, 2, 2));
    CHECK(document.maze.goals == std::vector{cell(document.maze, 4, 3)});
    CHECK(document.ends_assumed);
}

TEST_CASE("a Moving AI map must match its header") {
    check_refused(replaced(moving_ai, "height 3", "height 4"), ErrorCode::cut_short, 8, 1);
    check_refused(replaced(moving_ai, "height 3", "height 2"), ErrorCode::extra_row, 7, 1);
    check_refused(replaced(moving_ai, "width 4", "width 5"), ErrorCode::ragged_row, 5, 5);
    check_refused(replaced(moving_ai, "width 4", "width four"), ErrorCode::bad_header, 3, 1);
    check_refused("type octile\nheight 10000\nwidth 10001\nmap\n", ErrorCode::too_many_cells, 0, 0);
}

TEST_CASE("one long row among short ones is ragged, and not a huge maze") {
    const std::string border = std::string(1000, '#') + '\n';
    check_refused(border + replaced(std::string(1000, '#'), "#", "#\n") + border,
                  ErrorCode::ragged_row, 2, 2);
}

TEST_CASE("blocks past the limit are refused at the first row that is no lattice") {
    const std::string row = std::string(10'001, '#') + '\n';
    std::string text;
    for (int y = 0; y < 10'000; ++y) text += row;
    text[row.size() * 2] = '%';

    const Error error = error_of(read_maze_text(text));
    CHECK(error.code == ErrorCode::too_many_cells);
    CHECK(error.details == std::vector<std::string>{"10001", "10000", "100000000"});
}

}  // namespace smartmaze::test
