#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "model/formats/text/block_text.hpp"
#include "model/text_utils.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

struct Dialect {
    std::string wall, floor, start, goal, solution;
    std::string between{}, before{}, after{};
};

const std::array<Dialect, 13> dialects{{{"1", "0", "2", "3", "0"},
                                        {"0", "1", "S", "F", "1", ","},
                                        {"1", "0", "S", "E", "0", ";"},
                                        {"1", "0", "2", "3", "0", ", ", "    [", "],"},
                                        {"-1", "0", "2", "3", "0", " ", " [", "]"},
                                        {"'#'", "' '", "'A'", "'B'", "' '", ", ", "[", "],"},
                                        {"x", "", "S", "G", "", "\t"},
                                        {"#", ".", "S", "G", ".", " "},
                                        {"W", "_", "N", "T", "_", " "},
                                        {"%", " ", "P", ".", " "},
                                        {"#", " ", "A", "B", ":", "", "\"", "\","},
                                        {"🧱", "⬜️", "🐭", "🧀", "🟩"},
                                        {"🟥", "🟦", "起", "终", "🟨"}}};

/// With no border, the outer rows and columns are left out.
std::string in_dialect(const Maze& maze, const Dialect& dialect, bool has_border = true) {
    const std::string blocks = write_blocks(maze, solve(maze), Progress::none());
    const std::size_t rim = has_border ? 0 : 1;
    const auto rows = split(blocks, "\n");
    std::string text;
    for (const std::string_view row : std::span{rows}.subspan(rim, rows.size() - 2 * rim)) {
        text += dialect.before;
        for (std::size_t x = rim; x + rim < row.size(); ++x) {
            text += x == rim ? "" : dialect.between;
            text += std::array{dialect.wall, dialect.floor, dialect.start, dialect.goal,
                               dialect.solution}
                        .at(std::string_view{"# SG*"}.find(row[x]));
        }
        text += dialect.after + '\n';
    }
    return text;
}

}  // namespace

TEST_CASE("a maze in any symbols reads as the same maze, however its text was saved") {
    for (const Dialect& dialect : dialects) {
        for (Seed seed = 0; seed < 12; ++seed) {
            const Maze maze =
                generated(5 + static_cast<int>(seed), 6,
                          {seed % 2 == 0 ? Algorithm::prim : Algorithm::simple, seed});
            const std::string text = in_dialect(maze, dialect);
            CAPTURE(text);
            for (const std::string& saved :
                 {text, replaced(text, "\n", "\r\n"), "\xEF\xBB\xBF" + text,
                  "My maze\n\n" + text + "\nSolved on Monday.\n", text.substr(0, text.size() - 1)})
                CHECK(maze_in(saved) == maze);
        }
    }
}

TEST_CASE("with no border, the walls are told by leaving the floor in one piece") {
    for (const Dialect& dialect : dialects) {
        for (Seed seed = 0; seed < 12; ++seed) {
            const Maze maze = generated(9, 7, {Algorithm::advanced, seed});
            const std::string text = in_dialect(maze, dialect, false);
            CAPTURE(text);
            const Maze read = maze_in(text);
            CHECK(read.grid == square(17, 13));
            CHECK(moves_in(solve(read)) == 2 * *moves_in(solve(maze)));
        }
    }
}

TEST_CASE("a spreadsheet's padding, and its way of writing numbers, change nothing") {
    const std::string text =
        in_dialect(generated(9, 7, {Algorithm::advanced, 1}), dialects[1], false);
    const Maze maze = maze_in(text);
    for (const std::string& saved :
         {replaced(text, "\n", ",\n"), replaced(text, "S,", ",,,,,,,,,,,,,,,,\nS,"),
          replaced(text, ",1,0", ",1.0,0E+00"), "sep=,\n" + text}) {
        CAPTURE(saved);
        const Document read = opened(read_maze_text(saved));
        CHECK(read.maze == maze);
        CHECK(read.title.empty());
    }
}

TEST_CASE("symbols that could be either way round are asked about, and can be named") {
    const std::string text = "0,1,0,1\n1,0,1,0\n0,1,0,1\n1,0,1,0\n";
    CHECK(error_of(read_maze_text(text)).code == ErrorCode::unclear_wall);
    CHECK(opened(read_maze_text(text, Progress::none(), {.wall = "0"})).maze.cut.contains(0));
    CHECK_FALSE(opened(read_maze_text(text, Progress::none(), {.wall = "1"})).maze.cut.contains(0));
    CHECK(error_of(read_maze_text(text, Progress::none(), {.wall = "7"})).code ==
          ErrorCode::no_such_symbol);

    const Document named =
        opened(read_maze_text("11111\n1G0S1\n11111\n", Progress::none(), {"1", "G", "S"}));
    CHECK(named.maze.start == 0);
}

TEST_CASE("a slip in a maze of symbols is refused with its line, and never read as a mark") {
    const Maze maze = generated(6, 6, {Algorithm::advanced, 1});
    const std::string text = in_dialect(maze, dialects[1]);
    const std::size_t third = text.find('\n', text.find('\n') + 1) + 1;

    const Error stray = error_of(read_maze_text(std::string{text}.replace(third, 1, "q")));
    CHECK(stray.code == ErrorCode::unclear_symbol);
    CHECK(stray.line == 3);
    const Error ragged = error_of(read_maze_text(std::string{text}.erase(third, 2)));
    CHECK(ragged.code == ErrorCode::ragged_row);
    CHECK(ragged.line == 3);

    CHECK(error_of(read_maze_text(text.substr(0, text.size() - 26))).code == ErrorCode::cut_short);
}

TEST_CASE("with no border, a line of spaces is a corridor") {
    const Maze maze = maze_in("P%%  \n %% %\n     \n%%% %\n%%% .\n");
    CHECK(maze.grid == square(5, 5));
    CHECK(moves_in(solve(maze)) == 8);
}

TEST_CASE("marks of no known meaning are taken for the ends, and the player is told") {
    const Document document = opened(read_maze_text("Two\n%%%%%%%\n%k   q%\n%%%%%%%\n"));
    CHECK(document.title == "Two");
    CHECK(document.ends_assumed);
    CHECK(document.maze.start == 0);
}

TEST_CASE("underscores and bars, other posts and pyamaze's table give the same walls") {
    const Maze maze = maze_from("+-+-+-+\n|     |\n+-+-+ +\n|     |\n+-+-+-+\n");
    const std::string text =
        GENERATE(" _ _ _\n|_ _  |\n|_ _ _|\n", "_______\n|____ |\n|_____|\n",
                 ".__.__.__.\n|__.__.  |\n|__.__.__|\n",
                 " ___________\n|           |\n|________   |\n|           |\n|___________|\n",
                 "* * * *\n*-*-*-*\n|O O O|\n*-*-* *\n|O O O|\n*-*-*-*\n",
                 "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",1,1,0,0\n"
                 "\"(2, 2)\",1,1,0,0\n\"(1, 3)\",0,1,0,1\n\"(2, 3)\",0,1,1,0\n");
    CAPTURE(text);
    CHECK(same_walls(maze_in(text), maze));
    CHECK(same_walls(maze_in("Title\n\n" + replaced(text, "\n", "\r\n")), maze));
}

TEST_CASE("pyamaze's cells must all be there, and agree") {
    const std::string top = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n";
    CHECK(error_of(read_maze_text(top + "\"(1, 2)\",0,0,0,0\n")).code == ErrorCode::walls_disagree);
    CHECK(error_of(read_maze_text(top + "\"(1, 1)\",1,0,0,0\n")).code == ErrorCode::cell_twice);
    CHECK(error_of(read_maze_text(top + "\"(9999999, 9999999)\",0,0,0,0\n")).code ==
          ErrorCode::cell_missing);
    CHECK(error_of(read_maze_text(top + "\"(1, 2)\",0,2,0,0\n")).line == 3);
}

}  // namespace smartmaze::test
