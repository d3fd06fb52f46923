#include <boost/json/parse.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <sstream>

#include "app/cli/commands.hpp"
#include "app/storage/files.hpp"
#include "model/text_utils.hpp"
#include "tests/support/fixtures.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::test {
namespace {

/// A row of five, down at its end, and back along the bottom to the goal.
struct TypedGame {
    TypedGame() {
        write_file(maze, "+-+-+-+-+-+\n|S        |\n+-+-+-+-+ +\n|G        |\n+-+-+-+-+-+\n");
    }
    ~TypedGame() { use_language(Language::en); }

    std::vector<std::string> type(const std::string& typed,
                                  const std::vector<std::string>& flags) const {
        std::vector<std::string> arguments{"--lang", language, "play", maze};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        std::istringstream in{typed};
        std::ostringstream out;
        REQUIRE(cli::run(arguments, {in, out, out}) == cli::Status::done);

        const std::string text = out.str();
        const auto lines = split(text, "\n");
        return {lines.begin(), lines.end()};
    }

    /// The answer to the last line.
    boost::json::object after(const std::string& typed) const {
        const auto lines = type(typed + '\n', {"--json"});
        REQUIRE(std::ssize(lines) == std::ranges::count(typed, '\n') + 1);
        return boost::json::parse(lines.back()).as_object();
    }

    std::string message_after(const std::string& typed) const {
        return after(typed).at("message").as_string().c_str();
    }

    ScratchFolder folder;
    std::string maze = folder / "maze.txt";
    std::string language = "en";
};

}  // namespace

TEST_CASE_METHOD(TypedGame, "moves are typed as people type them, in either language") {
    language = GENERATE("en", "zh_CN");
    for (const auto& [typed, column] :
         std::initializer_list<std::pair<const char*, int>>{{"e", 2},
                                                            {"r", 2},
                                                            {"East", 2},
                                                            {"go east", 2},
                                                            {"step right", 2},
                                                            {"right 3", 4},
                                                            {"3 right", 4},
                                                            {"3e", 4},
                                                            {"go three steps east", 4},
                                                            {"east. east", 3},
                                                            {"e e e w", 3},
                                                            {"r 3, l 2", 2},
                                                            {"dash e", 5},
                                                            {"e\nagain", 3},
                                                            {"e. again", 3},
                                                            {"e 2\ng", 5},
                                                            {"e 3\nrestart", 1},
                                                            {"e then undo", 1},
                                                            {"右", 2},
                                                            {"向东", 2},
                                                            {"向右走三步", 4},
                                                            {"往右２格。左", 2},
                                                            {"冲刺 右", 5},
                                                            {"右\n再来", 3},
                                                            {"右\n重新开始", 1},
                                                            {"right 9. left", 5}}) {
        INFO(typed);
        CHECK(after(typed).at("position") == boost::json::array{column, 1});
    }
    CHECK(after("r4 d l4").at("finished") == true);
    CHECK(after("pass s").at("finished") == true);
}

TEST_CASE_METHOD(TypedGame,
                 "a line is answered once, and one that is not understood does nothing") {
    CHECK(message_after("right 3") == "3 right. Open: right, left.");
    CHECK(message_after("right 9") == "Stopped by a wall. 4 right. Open: down, left.");
    CHECK(message_after("e\nrepeat") == "Open: right, left.");
    CHECK(message_after("提示") == "Hint: 4 right, 1 down, 4 left.");
    CHECK(message_after("again") == "Nothing to do again.");
    CHECK(message_after("east. abracadabra and more") == "Unknown: abracadabra. Type help.");
    CHECK(message_after("right 1000") == "A count is from 1 to 999.");
    CHECK(message_after("dash 3") == "Which way? Type help.");
    CHECK(after("east. abracadabra").at("steps") == 0);

    for (const std::string quit : {"q", "quit", "退出"})
        CHECK(type(quit + "\neast\n", {"--json"}).size() == 1);
}

TEST_CASE_METHOD(TypedGame, "JSON gives the open ways and the goal") {
    const auto answer = after("dash right");
    CHECK(answer.at("open") == boost::json::array{"down", "left"});
    CHECK(answer.at("goal") == boost::json::array{1, 2});
}

TEST_CASE_METHOD(TypedGame, "brief lines fit a braille display, and lose no word") {
    language = GENERATE("en", "zh_CN");
    for (const std::string& line :
         type("help\nnonsense\nwhere\ndrift e\nscore\nnew\n", {"--brief"}))
        CHECK(length_of(line) <= 40);

    std::string whole = type("help\n", {}).back();
    std::string joined_up;
    for (const std::string& line : type("help\n", {"--brief"})) joined_up += line;
    std::erase(whole, ' ');
    std::erase(joined_up, ' ');
    CHECK(joined_up.ends_with(whole));
}

TEST_CASE_METHOD(TypedGame,
                 "save keeps the run under its typed name, and writes over no other file") {
    const std::string saved = folder / "My Maze. 1";
    CHECK(message_after("e 2. save " + saved).ends_with("My Maze. 1.smaze."));
    CHECK(message_after("保存" + saved).ends_with("exists already. Type save and another name."));

    maze = saved + ".smaze";
    CHECK(after("e\nsave").at("steps") == 3);
    CHECK(after("where").at("position") == boost::json::array{4, 1});
    CHECK(after("new").at("steps") == 0);
    CHECK(after("where").at("steps") == 3);
}

}  // namespace smartmaze::test
