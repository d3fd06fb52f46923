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
    return *write_maz(maze, Progress::unwatched());
}

}  // namespace

TEST_CASE(".num counts from the bottom left") {
    const Maze maze = maze_in("+-+-+\n|S  |\n+-+ +\n|  G|\n+-+-+");

    CHECK(maze_in(num) == maze);
    CHECK(write_num(maze, Progress::unwatched()) == num);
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
    check_refused(replaced(num, "1 0 0 1 1 0", "1 0 0 1 1 1"), Fault::walls_disagree, 3, 1);
    check_refused(replaced(num, "1 0 0 1 1 0", "1 0 0 2 1 0"), Fault::out_of_range, 3, 7);
    check_refused(replaced(num, "1 0 0 1 1 0", "1 0 0 1 1"), Fault::bad_record, 3, 10);
    check_refused(num + "0 0 1 0 1 1\n", Fault::cell_twice, 5, 1);
    check_refused(num.substr(0, 36), Fault::cell_missing, 4, 1);
    check_refused(num + "10000 9999 1 1 1 1\n", Fault::too_many_cells, 0, 0);

    const std::string whole = write_num(generated(8, 16, {}), Progress::unwatched());
    check_refused(whole.substr(0, whole.find("\n4 0 ")), Fault::cut_short, 65, 1);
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
    CHECK(same_walls(opened(read_maz(bytes, Progress::unwatched())).maze, maze));
}

TEST_CASE("a contest maze runs from the bottom left to the centre") {
    const Document document =
        opened(read_maz(maz_of(generated(16, 16, {})), Progress::unwatched()));
    const Maze& maze = document.maze;

    CHECK(document.ends_assumed);
    CHECK(maze.start == cell(maze, 1, 16));
    CHECK(maze.goals ==
          std::vector{cell(maze, 8, 8), cell(maze, 9, 8), cell(maze, 8, 9), cell(maze, 9, 9)});
}

TEST_CASE("a damaged .maz is refused") {
    std::string bytes(256, '\x0F');
    CHECK(refusal(read_maz(bytes.substr(1), Progress::unwatched())).fault == Fault::bad_maz_length);
    bytes[0] = '\x0E';
    CHECK(refusal(read_maz(bytes, Progress::unwatched())).fault == Fault::walls_disagree);
}

TEST_CASE("a .num with too few lines names the first cell that is missing") {
    const auto missing = [](const std::string& text) {
        const Error error = refusal(read_maze_text(text));
        CHECK(error.fault == Fault::cell_missing);
        return error.details;
    };
    CHECK(missing(num + "9999 9999 1 1 1 1\n") == std::vector<std::string>{"0", "2"});
    CHECK(missing(replaced(num, "1 0 0 1 1 0\n", "")) == std::vector<std::string>{"1", "0"});
}

}  // namespace smartmaze::test
