#include "model/formats/micromouse.hpp"

#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

const std::string num =
    "0 0 1 0 1 1\n"
    "0 1 1 0 1 1\n"
    "1 0 0 1 1 0\n"
    "1 1 1 1 0 0\n";

std::string maz_of(const Maze& maze) {
    return *write_maz(maze, Progress::none());
}

}  // namespace

TEST_CASE(".num counts from the bottom left") {
    const Maze maze = maze_in("+-+-+\n|S  |\n+-+ +\n|  G|\n+-+-+");

    CHECK(maze_in(num) == maze);
    CHECK(write_num(maze, Progress::none()) == num);
}

TEST_CASE(".num reads the same however it was saved") {
    std::vector<std::string> forms = messy_forms(num);
    forms.insert(forms.end(), {replaced(num, " ", "\t"), replaced(num, " ", ", "),
                               "x y N E S W\n" + num, num.substr(12) + num.substr(0, 12)});
    for (const std::string& text : forms) {
        CAPTURE(text);
        CHECK(maze_in(text) == maze_in(num));
    }
}

TEST_CASE("a damaged .num is refused with a line and a column") {
    check_refused(replaced(num, "1 0 0 1 1 0", "1 0 0 1 1 1"), ErrorCode::walls_disagree, 3, 1);
    check_refused(replaced(num, "1 0 0 1 1 0", "1 0 0 2 1 0"), ErrorCode::out_of_range, 3, 7);
    check_refused(replaced(num, "1 0 0 1 1 0", "1 0 0 1 1"), ErrorCode::bad_record, 3, 10);
    check_refused(num + "0 0 1 0 1 1\n", ErrorCode::cell_twice, 5, 1);
    check_refused(num.substr(0, 36), ErrorCode::cell_missing, 4, 1);
    check_refused(num + "10000 9999 1 1 1 1\n", ErrorCode::too_many_cells, 0, 0);

    const std::string whole = write_num(generated(8, 16, {}), Progress::none());
    check_refused(whole.substr(0, whole.find("\n4 0 ")), ErrorCode::cut_short, 65, 1);
}

TEST_CASE(".maz has a byte for each cell, column by column from the bottom") {
    Maze maze{square(16, 16)};
    maze.passages.insert(Square::below(cell(maze, 1, 15)));
    maze.passages.insert(Square::right_of(cell(maze, 1, 15)));
    std::string bytes(256, '\x0F');
    bytes[0] = 2 + 4 + 8;
    bytes[1] = 1 + 8;
    bytes[17] = 1 + 2 + 4;

    CHECK(maz_of(maze) == bytes);
    CHECK(same_walls(opened(read_maz(bytes, Progress::none())).maze, maze));
}

TEST_CASE("a contest maze runs from the bottom left to the centre") {
    const Document document = opened(read_maz(maz_of(generated(16, 16, {})), Progress::none()));
    const Maze& maze = document.maze;

    CHECK(document.ends_assumed);
    CHECK(maze.start == cell(maze, 1, 16));
    CHECK(maze.goals ==
          std::vector{cell(maze, 8, 8), cell(maze, 9, 8), cell(maze, 8, 9), cell(maze, 9, 9)});
}

TEST_CASE("a damaged .maz is refused") {
    std::string bytes(256, '\x0F');
    CHECK(error_of(read_maz(bytes.substr(1), Progress::none())).code == ErrorCode::bad_maz_length);
    bytes[0] = '\x0E';
    CHECK(error_of(read_maz(bytes, Progress::none())).code == ErrorCode::walls_disagree);
}

TEST_CASE("a .num with too few lines names the first cell that is missing") {
    const auto missing = [](const std::string& text) {
        const Error error = error_of(read_maze_text(text));
        CHECK(error.code == ErrorCode::cell_missing);
        return error.details;
    };
    CHECK(missing(num + "9999 9999 1 1 1 1\n") == std::vector<std::string>{"0", "2"});
    CHECK(missing(replaced(num, "1 0 0 1 1 0\n", "")) == std::vector<std::string>{"1", "0"});
}

}  // namespace smartmaze::test
