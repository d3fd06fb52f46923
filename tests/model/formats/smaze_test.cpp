#include "model/formats/json/smaze.hpp"

#include "model/limits.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/model/formats/full_document.hpp"

namespace smartmaze::test {
namespace {

Error refusal_with(std::string_view from, std::string_view to) {
    const std::string save = write_smaze(full_document());
    REQUIRE(save.find(from) != std::string::npos);
    return refusal(read_smaze(replaced(save, from, to)));
}

void check_damage(std::string_view from, std::string_view to, Fault fault, std::string_view key) {
    CAPTURE(from, to);
    const Error error = refusal_with(from, to);
    CHECK(error.fault == fault);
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
    CHECK(copy.look == saved.look);
    CHECK(copy.run.logbook() == saved.run.logbook());
    CHECK(copy.run.charges() == saved.run.charges());
    for (const End end : {End::start, End::goal}) {
        CHECK(copy.run.walker(end).cell() == saved.run.walker(end).cell());
    }
    CHECK(write_smaze(copy) == write_smaze(saved));
}

TEST_CASE("a save that is cut off anywhere is refused with a line and a column") {
    const std::string save = write_smaze(full_document());
    for (std::size_t length = 1; length + 1 < save.size(); ++length) {
        const Error error = refusal(read_smaze(save.substr(0, length)));
        REQUIRE((error.fault == Fault::bad_json && error.line > 0 && error.column > 0));
    }
}

TEST_CASE("a damaged save is refused by the key at fault") {
    check_damage("\"walls\"", "\"wall\"", Fault::missing_value, "maze.walls");
    check_damage("\"height\": 3", "\"height\": 4", Fault::wrong_count, "maze.walls");
    check_damage("\"width\": 5", "\"width\": \"5\"", Fault::bad_value, "maze.width");
    check_damage("\"start\": [1,1]", "\"start\": [6,1]", Fault::outside_maze, "maze.start");
    check_damage("\"start\": [1,1]", "\"start\": [5,1]", Fault::cell_cut_out, "maze.start");
    check_damage("\"start\": [1,1]", "\"start\": [5,2]", Fault::start_on_goal, "maze.goals[0]");
    check_damage("\"dash\",\"right\"", "\"dash\",\"up\"", Fault::illegal_move, "run.journal[0]");
    check_damage("[1500,", "[15,", Fault::out_of_range, "run.journal[5][0]");
    check_damage("\"smartmaze\"", "\"other\"", Fault::unknown_format, "");
}

TEST_CASE("a save from a newer version is refused as that") {
    CHECK(refusal_with("\"version\": 1", "\"version\": 2").fault == Fault::newer_version);
    CHECK(refusal_with("\"rules\": 2", "\"rules\": 3").fault == Fault::newer_version);
}

TEST_CASE("a save just past a limit is refused by name") {
    std::string goals = "\"goals\": [";
    for (std::size_t i = 1; i < limits::goals; ++i) goals += "[4,3],";
    const auto nested = [](std::size_t depth) {
        return "\"x\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']') + ", \"maze\"";
    };
    const std::string title = "\"title\": \"" + std::string(limits::name_characters + 1, 'a');

    CHECK(refusal_with("\"width\": 5", "\"width\": 33333334").fault == Fault::too_many_cells);
    CHECK(refusal_with("\"goals\": [", goals).fault == Fault::too_many_goals);
    CHECK(refusal_with("\"title\"", title + "\", \"x\"").fault == Fault::name_too_long);
    CHECK(refusal_with("\"maze\"", nested(limits::json_depth + 1)).fault == Fault::json_too_deep);
    opened(
        read_smaze(replaced(write_smaze(full_document()), "\"maze\"", nested(limits::json_depth))));
}

TEST_CASE("the length of every row is checked before any is read into memory") {
    const Error error = refusal(read_smaze(R"({"format": "smartmaze", "version": 1, "maze":
        {"shape": "square", "width": 2, "height": 2, "walls": ["??", "333"]}})"));

    CHECK(error.fault == Fault::wrong_count);
    CHECK(error.key == "maze.walls[1]");
}

}  // namespace smartmaze::test
