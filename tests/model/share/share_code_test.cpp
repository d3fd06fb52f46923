#include "model/share/share_code.hpp"
#include "model/random.hpp"
#include "model/share/code_alphabet.hpp"
#include "tests/model/formats/checks.hpp"

namespace smartmaze::test {
namespace {

const MazeSpec usual{*Grid::make(Shape::square, 50, 50), {Algorithm::advanced, 999'999}};

}  // namespace

TEST_CASE("a share code gives back its grid and recipe") {
    Random random{1};
    for (int i = 0; i < 500; ++i) {
        const auto grid = Grid::make(static_cast<Shape>(random.below(4)), 2 + random.below(300),
                                     2 + random.below(150), 1 + random.below(20));
        Recipe recipe{static_cast<Algorithm>(random.below(9)), random.next() >> random.below(64),
                      static_cast<int>(random.below(101))};
        if (random.one_in(2)) recipe.difficulty = 1 + static_cast<int>(random.below(5));

        const MazeSpec spec{*grid, recipe};
        REQUIRE(*read_share_code(write_share_code(spec)) == spec);
    }
    const MazeSpec longest{*Grid::make(Shape::square, 100'000'000, 1), {{}, UINT64_MAX}};
    CHECK(*read_share_code(write_share_code(longest)) == longest);
    CHECK(write_share_code(usual).size() <= std::string_view{"XXXX-XXXX-XX"}.size());
}

TEST_CASE("a code forgives case, width and spacing") {
    std::string typed = "\u3000";
    for (const char c : write_share_code(usual)) {
        if (c >= 'A') typed += {'\xEF', '\xBD', static_cast<char>(0x81 + c - 'A'), ' '};
        if (c < 'A') typed += c == '-' ? "\u2014" : std::string{c};
    }
    CHECK(*read_share_code(typed) == usual);
}

TEST_CASE("a code catches every slip and every swap of neighbours") {
    Random random{2};
    for (int n = 0; n < 20; ++n) {
        std::string code = write_share_code({usual.grid, {Algorithm::prim, random.next()}});
        std::erase(code, '-');
        for (std::size_t i = 0; i < code.size(); ++i) {
            for (const char slip : std::string{code_alphabet} + "01OIL") {
                std::string wrong = code;
                wrong[i] = slip;
                REQUIRE(read_code(wrong).has_value() == (wrong == code));
            }
            std::string swapped = code;
            if (i > 0) std::swap(swapped[i - 1], swapped[i]);
            REQUIRE(read_code(swapped).has_value() == (swapped == code));
        }
    }
    CHECK(error_of(read_share_code("")).code == ErrorCode::mistyped_code);
    CHECK(error_of(read_share_code(write_code({3}))).code == ErrorCode::newer_code);
}

TEST_CASE("only a maze that its recipe alone makes has a share code") {
    Document document{generate(Maze{usual.grid}, usual.recipe)};
    CHECK_FALSE(maze_spec_of(document));
    document.recipe = usual.recipe;
    CHECK(maze_spec_of(document) == usual);
    document.maze.passages.erase(document.maze.exits(0)[0].edge);
    CHECK_FALSE(maze_spec_of(document));
}

}  // namespace smartmaze::test
