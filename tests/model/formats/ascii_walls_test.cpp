#include "model/formats/text/ascii_walls.hpp"

#include "model/limits.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

const std::string clean_drawing =
    "+---+---+---+\n"
    "| S         |\n"
    "+---+---+   +\n"
    "| G | G     |\n"
    "+---+---+---+\n";

}  // namespace

TEST_CASE("posts give the walls and the marks") {
    const Document document = opened(read_maze_text(clean_drawing));
    const Maze& maze = document.maze;

    CHECK(maze.grid == square(3, 2));
    CHECK(maze.passages.size() == 4);
    CHECK(maze.start == cell(maze, 1, 1));
    CHECK(maze.goals == std::vector{cell(maze, 1, 2), cell(maze, 2, 2)});
    CHECK(moves_in(solve(maze)) == 4);
    CHECK_FALSE(document.ends_assumed);
}

TEST_CASE("posts read the same however they were saved") {
    for (const std::string& text : messy_forms(clean_drawing)) {
        CAPTURE(text);
        CHECK(maze_in(text) == maze_in(clean_drawing));
    }
}

TEST_CASE("posts read the same however they were drawn") {
    for (const std::string& text : std::vector<std::string>{
             replaced(clean_drawing, "+", "o"),
             replaced(clean_drawing, "G", "E"),
             replaced(clean_drawing, "+---+---+   +", "+ . + . +   +"),
             replaced(replaced(replaced(clean_drawing, "+", "＋"), "-", "－"), "|", "｜"),
             "+--+--+--+\n|S       |\n+--+--+  +\n|G | G   |\n+--+--+--+",
             "+-+-+-+\n|S    |\n+-+-+ +\n|G|G  |\n+-+-+-+",
             "┌───────────┐\n│ S         │\n├───┬───╴   │\n│ G │ G     │\n└───┴───────┘",
         }) {
        CAPTURE(text);
        CHECK(maze_in(text) == maze_in(clean_drawing));
    }
}

TEST_CASE("a line above the maze is its title") {
    CHECK(opened(read_maze_text("\n  我的迷宫 \n\n" + clean_drawing)).title == "我的迷宫");
    CHECK(opened(read_maze_text("---\n" + clean_drawing)).title.empty());
    const std::string essay(limits::name_characters + 1, 'a');
    CHECK(opened(read_maze_text(essay + '\n' + clean_drawing)).title.empty());
}

TEST_CASE("two gaps in the border are the ends, even with trailing spaces lost") {
    const Document document = opened(read_maze_text("+--+--+\n|\n+  +--+\n|     |\n+  +--+"));

    CHECK(document.maze.start == cell(document.maze, 2, 1));
    CHECK(document.maze.goals == std::vector{cell(document.maze, 1, 2)});
    CHECK_FALSE(document.ends_assumed);
    CHECK(maze_in("+--+--+\n\n+--+--+").passages.size() == 1);
}

TEST_CASE("ends that are not marked are assumed") {
    const Document unmarked =
        opened(read_maze_text(replaced(replaced(clean_drawing, "S", " "), "G", " ")));
    CHECK(unmarked.ends_assumed);
    CHECK(unmarked.maze.start == 0);
    CHECK(unmarked.maze.goals == std::vector<Cell>{5});

    CHECK(maze_in("+-+-+-+\n|    S|\n+-+-+-+").goals == std::vector<Cell>{0});
    CHECK(maze_in("+-+-+-+\n|G   G|\n+-+-+-+").start == 1);
    CHECK(error_of(read_maze_text("+-+-+\n|G G|\n+-+-+")).code == ErrorCode::start_on_goal);
}

TEST_CASE("damaged posts are refused with a line and a column") {
    check_refused(replaced(clean_drawing, "| G | G", "| G | S"), ErrorCode::second_start, 4, 7);
    check_refused(replaced(clean_drawing, "| S  ", "| S "), ErrorCode::wall_in_cell, 2, 12);
    check_refused(replaced(clean_drawing, "| S  ", "| S   "), ErrorCode::ragged_row, 2, 14);
    check_refused(replaced(clean_drawing, "+---+---+   +", "+---+--+   +"), ErrorCode::post_missing,
                  3, 9);
    check_refused(replaced(clean_drawing, "| S         |\n", ""), ErrorCode::wall_in_cell, 2, 2);
    check_refused(replaced(clean_drawing, " S ", " SG"), ErrorCode::start_on_goal, 2, 4);
}

TEST_CASE("posts that are cut off are refused") {
    const std::string text = write_posts(generated(12, 6, {}), {}, Progress::none());
    for (std::size_t length = 60; length + 1 < text.size(); ++length) {
        CAPTURE(length);
        CHECK(error_of(read_maze_text(text.substr(0, length))).line > 0);
    }
}

TEST_CASE("goals past the limit are refused") {
    std::string posts = "+-";
    std::string cells = "|S";
    for (std::size_t i = 0; i <= limits::goals; ++i) {
        posts += "+-";
        cells += " G";
    }
    check_refused(posts + "+\n" + cells + "|\n" + posts + '+', ErrorCode::too_many_goals, 2,
                  cells.size());
}

TEST_CASE("text with no maze in it is refused") {
    CHECK(error_of(read_maze_text(" \r\n")).code == ErrorCode::empty_file);
    CHECK(error_of(read_maze_text("Dear Ann,\nsee you at 6.\n")).code == ErrorCode::unknown_format);
}

TEST_CASE("one long row of posts above short ones is ragged, and not a huge maze") {
    const std::string top = "┌" + replaced(std::string(500, '-'), "-", "─┬") + "─┐\n";
    check_refused(top + replaced(std::string(1000, '-'), "-", "│\n"), ErrorCode::ragged_row, 2, 2);
}

}  // namespace smartmaze::test
