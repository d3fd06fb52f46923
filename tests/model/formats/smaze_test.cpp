#include "model/formats/json/smaze.hpp"

#include "model/limits.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/model/formats/full_document.hpp"

namespace smartmaze::test {
namespace {

Error error_with_change(std::string_view from, std::string_view to) {
    const std::string save = write_smaze(full_document());
    REQUIRE(save.find(from) != std::string::npos);
    return error_of(read_smaze(replaced(save, from, to)));
}

void check_damage(std::string_view from, std::string_view to, ErrorCode code,
                  std::string_view key) {
    CAPTURE(from, to);
    const Error error = error_with_change(from, to);
    CHECK(error.code == code);
    CHECK(error.key == key);
}

}  // namespace

TEST_CASE("saving and opening changes nothing") {
    const Document saved = full_document();
    REQUIRE(saved.run.journal().size() == 6);

    const Document copy = opened(read_smaze(write_smaze(saved)));

    CHECK(copy.maze == saved.maze);
    CHECK(copy.title == saved.title);
    CHECK(copy.recipe == saved.recipe);
    CHECK(copy.appearance == saved.appearance);
    CHECK(copy.run.log() == saved.run.log());
    CHECK(copy.run.charges() == saved.run.charges());
    for (const End end : {End::start, End::goal}) {
        CHECK(copy.run.walker(end).cell() == saved.run.walker(end).cell());
    }
    CHECK(write_smaze(copy) == write_smaze(saved));
}

TEST_CASE("a save that is cut off anywhere is refused with a line and a column") {
    const std::string save = write_smaze(full_document());
    for (std::size_t length = 1; length + 1 < save.size(); ++length) {
        const Error error = error_of(read_smaze(save.substr(0, length)));
        REQUIRE((error.code == ErrorCode::bad_json && error.line > 0 && error.column > 0));
    }
}

TEST_CASE("a damaged save is refused by the key at fault") {
    check_damage("\"walls\"", "\"wall\"", ErrorCode::missing_value, "maze.walls");
    check_damage("\"height\": 3", "\"height\": 4", ErrorCode::wrong_count, "maze.walls");
    check_damage("\"width\": 5", "\"width\": \"5\"", ErrorCode::bad_value, "maze.width");
    check_damage("\"start\": [1,1]", "\"start\": [6,1]", ErrorCode::outside_maze, "maze.start");
    check_damage("\"start\": [1,1]", "\"start\": [5,1]", ErrorCode::cell_cut_out, "maze.start");
    check_damage("\"start\": [1,1]", "\"start\": [5,2]", ErrorCode::start_on_goal, "maze.goals[0]");
    check_damage("\"dash\",\"right\"", "\"dash\",\"up\"", ErrorCode::illegal_move,
                 "run.journal[0]");
    check_damage("[1500,", "[15,", ErrorCode::out_of_range, "run.journal[5][0]");
    check_damage("\"smartmaze\"", "\"other\"", ErrorCode::unknown_format, "");
}

TEST_CASE("a save from a newer version is refused as that") {
    CHECK(error_with_change("\"version\": 1", "\"version\": 3").code == ErrorCode::newer_version);
    CHECK(error_with_change("\"rules\": 2", "\"rules\": 3").code == ErrorCode::newer_version);
}

TEST_CASE("a save just past a limit is refused by name") {
    std::string goals = "\"goals\": [";
    for (std::size_t i = 1; i < limits::goals; ++i) goals += "[4,3],";
    const auto nested = [](std::size_t depth) {
        return "\"x\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']') + ", \"maze\"";
    };
    const std::string title = "\"title\": \"" + std::string(limits::name_characters + 1, 'a');

    CHECK(error_with_change("\"width\": 5", "\"width\": 33333334").code ==
          ErrorCode::too_many_cells);
    CHECK(error_with_change("\"goals\": [", goals).code == ErrorCode::too_many_goals);
    CHECK(error_with_change("\"title\"", title + "\", \"x\"").code == ErrorCode::name_too_long);
    CHECK(error_with_change("\"maze\"", nested(limits::json_depth + 1)).code ==
          ErrorCode::json_too_deep);
    opened(
        read_smaze(replaced(write_smaze(full_document()), "\"maze\"", nested(limits::json_depth))));
}

TEST_CASE("the length of every row is checked before any is read into memory") {
    const Error error = error_of(read_smaze(R"({"format": "smartmaze", "version": 1, "maze":
        {"shape": "square", "width": 2, "height": 2, "walls": ["??", "333"]}})"));

    CHECK(error.code == ErrorCode::wrong_count);
    CHECK(error.key == "maze.walls[1]");
}

}  // namespace smartmaze::test
